import { type AgentTask, type AgentTrial, type AgentTrials, commandLine } from "@plumbline/results";
import { code, details, facts, heading, list, table } from "../../blocks.js";
import type { Block, Cell, View } from "../../document.js";
import { count, dollars, environmentFacts, milliseconds, percent, UNMEASURED } from "../../format.js";
import { comparisonBlocks, differenceTable } from "./comparison.js";

export function trialsView(result: AgentTrials): View {
  const body = result.state === "planned" ? planBlocks(result) : outcomeBlocks(result);
  const trialsOf = new Map(result.tasks.map(({ id }): [string, AgentTrial[]] => [id, []]));
  for (const trial of result.trials) trialsOf.get(trial.task)?.push(trial);
  const tasks = result.tasks.map((task) => taskDetails(task, trialsOf.get(task.id) ?? []));
  return {
    title: "Agent trials",
    blocks: [
      setupFacts(result),
      ...body,
      details("Each task and its trials", tasks, "tasks"),
      details("Machine", [environmentFacts(result.environment)]),
    ],
  };
}

function setupFacts(result: AgentTrials): Block {
  const { agent, repositories, tasks, repeats, seed, spent_usd, max_cost_usd, trials_dir } = result;
  const sizes = repositories.map(
    ({ name, size, source_files }) => `${name} (${size}, ${count(source_files)} source files)`,
  );
  const pairs: [string, Cell][] = [
    ["Agent", agent.model ? `${agent.driver}, ${agent.model}` : agent.driver],
    ["Repositories", sizes.join(", ")],
    ["Tasks", `${tasks.length}, repeats: ${repeats}, seed: ${seed}`],
    ["Spent", `${dollars(spent_usd)}, ${max_cost_usd === null ? "no limit" : `limit ${dollars(max_cost_usd)}`}`],
  ];
  if (trials_dir !== null) pairs.push(["Transcripts", trials_dir]);
  return facts(...pairs);
}

function planBlocks({ commands, tasks }: AgentTrials): Block[] {
  return [
    ...commands.flatMap(({ arm, argv }): Block[] => [heading(`Command for "${arm}"`), code(commandLine(argv))]),
    heading("Tasks"),
    list(tasks.map(questionOf)),
  ];
}

function outcomeBlocks({ arms, comparisons, by_size: bySize }: AgentTrials): Block[] {
  const leftOut = (trials: number): Cell => ({
    text: count(trials),
    tone: trials > 0 ? "bad" : "neutral",
    link: "tasks",
  });
  const columns = ["Arm", "Version", "Trials", "Clean", "Failed", "Contaminated", "Server offered", "Server used"];
  const rows = arms.map((arm) => [
    arm.name,
    arm.version ?? "",
    count(arm.trials),
    count(arm.ok),
    leftOut(arm.failed),
    leftOut(arm.contaminated),
    count(arm.offered),
    count(arm.used),
  ]);
  // With one size, these would repeat the tables above.
  const sizes = (bySize.length > 1 ? bySize : []).flatMap(({ size, comparisons: within }) =>
    within.flatMap(({ baseline, candidate, tasks, metrics }): Block[] => [
      heading(`In ${size} repositories, "${candidate}" against "${baseline}" (tasks: ${tasks})`),
      differenceTable(metrics),
    ]),
  );
  return [
    table(columns, rows),
    ...comparisons.flatMap((comparison) => comparisonBlocks(comparison, "tasks")),
    ...sizes,
  ];
}

function taskDetails(task: AgentTask, trials: AgentTrial[]): Block {
  const rows = trials.map((trial): Cell[] => [
    trial.arm,
    count(trial.repeat),
    {
      text: trial.problem ? `${trial.status}: ${trial.problem}` : trial.status,
      tone: trial.problem ? "bad" : "neutral",
    },
    percent(trial.correctness),
    count(trial.activity?.file_reads),
    count(trial.activity?.tool_calls),
    milliseconds(trial.wall_ms),
    dollars(trial.cost_usd),
    trial.answer?.join(", ") ?? UNMEASURED,
  ]);
  const columns = ["Arm", "Repeat", "Status", "Correct", "Reads", "Calls", "Time", "Cost", "Answer"];
  return details(`${task.id}: ${questionOf(task)}`, [
    code(task.prompt),
    facts(["Expected", expectedText(task)]),
    table(columns, rows),
  ]);
}

function questionOf({ prompt }: AgentTask): string {
  return prompt.split("\n", 1).join("");
}

function expectedText({ expected }: AgentTask): string {
  if (expected === null) return "not scored";
  if (expected.type === "files") return expected.files.join(", ") || "no files";
  if (expected.type === "functions") return expected.functions.join(", ") || "no functions";
  return expected.chains.map((chain) => chain.join(" → ")).join("; or ") || "no path";
}
