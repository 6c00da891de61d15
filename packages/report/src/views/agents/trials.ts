import type { AgentTask, AgentTrial, AgentTrials } from "@plumbline/results";
import type { Block, Cell, View } from "../../document.js";
import { count, environmentFacts, milliseconds, percent, UNMEASURED } from "../../format.js";
import { comparisonBlocks, differenceRow, dollars } from "./comparison.js";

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
      { type: "details", id: "tasks", summary: "Each task and its trials", blocks: tasks },
      { type: "details", summary: "Machine", blocks: [environmentFacts(result.environment)] },
    ],
  };
}

function setupFacts(result: AgentTrials): Block {
  const { agent, repositories, tasks, repeats, seed, spent_usd, max_cost_usd, trials_dir } = result;
  const sizes = repositories.map(
    ({ name, size, source_files }) => `${name} (${size}, ${count(source_files)} source files)`,
  );
  const facts: [string, Cell][] = [
    ["Agent", agent.model ? `${agent.driver}, ${agent.model}` : agent.driver],
    ["Repositories", sizes.join(", ")],
    ["Tasks", `${tasks.length}, repeats: ${repeats}, seed: ${seed}`],
    ["Spent", `${dollars(spent_usd)}, ${max_cost_usd === null ? "no limit" : `limit ${dollars(max_cost_usd)}`}`],
  ];
  return { type: "facts", facts: trials_dir === null ? facts : [...facts, ["Transcripts", trials_dir]] };
}

function planBlocks({ commands, tasks }: AgentTrials): Block[] {
  const quoted = (arg: string): string => (/^[\w./,=:-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`);
  return [
    ...commands.flatMap(({ arm, argv }): Block[] => [
      { type: "heading", text: `Command for "${arm}"` },
      { type: "code", text: argv.map(quoted).join(" ") },
    ]),
    { type: "heading", text: "Tasks" },
    { type: "list", items: tasks.map(questionOf) },
  ];
}

function outcomeBlocks({ arms, comparisons, by_size: bySize }: AgentTrials): Block[] {
  const leftOut = (trials: number): Cell => ({
    text: count(trials),
    tone: trials > 0 ? "bad" : "neutral",
    link: "tasks",
  });
  const armsTable: Block = {
    type: "table",
    columns: ["Arm", "Version", "Trials", "Clean", "Failed", "Contaminated", "Server offered", "Server used"],
    rows: arms.map((arm) => [
      arm.name,
      arm.version ?? "",
      count(arm.trials),
      count(arm.ok),
      leftOut(arm.failed),
      leftOut(arm.contaminated),
      count(arm.offered),
      count(arm.used),
    ]),
  };
  // With one size, these would repeat the tables above.
  const sizes = (bySize.length > 1 ? bySize : []).flatMap(({ size, comparisons: within }) =>
    within.flatMap(({ baseline, candidate, tasks, metrics }): Block[] => [
      { type: "heading", text: `In ${size} repositories, "${candidate}" against "${baseline}" (tasks: ${tasks})` },
      {
        type: "table",
        columns: ["Difference per run", "Mean [95%]", "Median [95%]", "p", "Verdict"],
        rows: metrics.map(differenceRow),
      },
    ]),
  );
  return [armsTable, ...comparisons.flatMap((comparison) => comparisonBlocks(comparison, "tasks")), ...sizes];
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
  return {
    type: "details",
    summary: `${task.id}: ${questionOf(task)}`,
    blocks: [
      { type: "code", text: task.prompt },
      { type: "facts", facts: [["Expected", expectedText(task)]] },
      ...(rows.length > 0 ? [{ type: "table", columns, rows } satisfies Block] : []),
    ],
  };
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
