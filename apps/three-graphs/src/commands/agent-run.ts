import type { TrialOptions } from "@plumbline/agent-trials";
import {
  choiceFlag,
  defineCommand,
  integerFlag,
  listFlag,
  numberFlag,
  outputFlags,
  produceResult,
  repeatedFlag,
  switchFlag,
  textFlag,
} from "@plumbline/command-line";

export default defineCommand({
  options: {
    repo: { ...repeatedFlag("A repository; repeat it to compare by size"), demandOption: true },
    tools: {
      ...listFlag("tools", "Tools to offer, and serve for the reference server"),
      alias: "tool",
      demandOption: true,
    },
    agent: choiceFlag("agent", "The agent; a command, or more arguments, go after --", ["claude", "codex", "command"]),
    "agent-bin": textFlag("agent-bin", "The program to start in place of claude or codex"),
    model: textFlag("model", "The model, in the agent's own spelling"),
    "agent-env": repeatedFlag("The name of a variable to pass to the agent although it looks like a credential"),
    "server-env": repeatedFlag("NAME=VALUE for each server's environment; repeat for more"),
    tasks: textFlag("tasks", "A file of your own tasks (default: tasks are mined)"),
    cases: textFlag("cases", "A file of retrieval cases to use as tasks"),
    blast: textFlag("blast", "A file of blast cases to use as tasks"),
    suites: listFlag("suites", "The kinds of case to make tasks of (default: callers and reach first)"),
    "max-tasks": integerFlag(
      "max-tasks",
      "The most tasks for each repository (default: 20 mined, or all of a file)",
      1,
    ),
    repeats: integerFlag("repeats", "How often each task runs in each arm (default: 2)", 1),
    seed: integerFlag("seed", "Chooses the tasks and their order (default: 1)"),
    timeout: numberFlag("timeout", "Seconds for one trial (default: 900)", 0.001),
    "max-cost": numberFlag("max-cost", "Stop at this many US dollars"),
    prices: {
      ...textFlag("prices", "INPUT,CACHED,OUTPUT in dollars a million tokens, for an agent that reports no cost"),
      coerce: parsePrices,
    },
    "dry-run": switchFlag("Show the plan and the commands, and start no agent"),
    "trials-dir": textFlag("trials-dir", "Where to keep transcripts and finished trials (default: in the cache)"),
    resume: switchFlag("Go on with the last run that had these flags"),
    ...outputFlags,
  },
  examples: [
    ["three-graphs agent run --repo . --tools codegraph,serve --agent claude --dry-run", "See what would run"],
    ["three-graphs agent run --repo . --tools codegraph --agent claude --max-cost 20", "Run it, within $20"],
    ["three-graphs agent run --repo . --tools serve -- ./agent.sh {mcp_config}", "Try an agent of your own"],
  ],
  async run(flags, context) {
    const { runTrials } = await import("@plumbline/agent-trials");
    const { repo: repos, tools, agent, model, tasks, cases, blast, repeats, seed, timeout, prices, resume } = flags;
    const { rest: args, signal, onProgress } = context;
    const options = {
      ...{ repos, tools, agent, args, model, tasks, cases, blast, repeats, seed, prices, resume, signal, onProgress },
      program: flags["agent-bin"],
      agentEnv: flags["agent-env"],
      serverEnv: flags["server-env"],
      suites: flags.suites as TrialOptions["suites"],
      maxTasks: flags["max-tasks"],
      timeoutMs: timeout && timeout * 1000,
      maxCostUsd: flags["max-cost"],
      dryRun: flags["dry-run"],
      trialsDir: flags["trials-dir"],
      outputs: [flags.out, flags["report-md"], flags["report-html"]],
    };
    const result = await produceResult(flags, context, () => runTrials(options));
    return result.state !== "planned" && result.comparisons.some(({ pairs }) => pairs === 0) ? 2 : 0;
  },
});

function parsePrices(value: unknown): { input: number; cached: number; output: number } {
  const text = String(value).replaceAll(" ", "");
  if (!/^(\d*\.?\d+,){2}\d*\.?\d+$/.test(text))
    throw new Error(`--prices takes three numbers such as 1.25,0.125,10, not "${value}".`);
  const [input = 0, cached = 0, output = 0] = text.split(",").map(Number);
  return { input, cached, output };
}
