import {
  type AgentComparison,
  type AgentRun,
  type AgentTranscripts,
  type Caveat,
  type Conclusion,
  caveatIf,
  counted,
} from "@plumbline/results";
import { comparePairs, compareSets, type Measures, measuresOf } from "../compare/compare.js";
import { describeChanges, fewTasksCaveat, isCostlier } from "../compare/describe.js";

const NAMES = { baseline: "without", candidate: "with" };

export function summarizeRuns(runs: AgentRun[]): Pick<AgentTranscripts, "conclusion" | "caveats" | "comparison"> {
  const withTool = runs.filter(({ arm }) => arm === "with");
  const without = runs.filter(({ arm }) => arm === "without");
  const comparison = withTool.length > 0 ? compare(without, withTool) : null;
  const caveats = [
    ...runs.flatMap(runCaveats),
    ...(comparison ? comparisonCaveats(comparison, without, withTool) : []),
  ];
  return { conclusion: comparison ? concludeComparison(comparison) : concludeCounts(runs), caveats, comparison };
}

function compare(without: AgentRun[], withTool: AgentRun[]): AgentComparison {
  const measured = (run: AgentRun | undefined): Measures[] => (run?.status === "complete" ? [measuresOf(run)] : []);
  if (without.length !== withTool.length)
    return compareSets(NAMES, without.flatMap(measured), withTool.flatMap(measured));
  const pairs = without.flatMap((run, index) => {
    const [baseline] = measured(run);
    const [candidate] = measured(withTool[index]);
    return baseline && candidate ? [{ task: String(index), baseline, candidate }] : [];
  });
  return comparePairs(NAMES, pairs);
}

function concludeCounts(runs: AgentRun[]): Conclusion {
  const unfinished = runs.filter(({ status }) => status !== "complete").length;
  const read = `Read ${counted(runs.length, "transcript")}`;
  if (unfinished === 0) return { tone: "neutral", text: `${read}.` };
  return { tone: "unclear", text: `${read}, ${unfinished} of them failed or incomplete.` };
}

/** Never `good`: transcripts do not show whether the answers were right. */
function concludeComparison(comparison: AgentComparison): Conclusion {
  const changes = describeChanges(comparison);
  if (changes === null) return { tone: "unclear", text: "Nothing could be compared: too few runs are complete." };
  const over = comparison.pairs === null ? "For each run" : `Over ${counted(comparison.pairs, "pair")}`;
  const clear = comparison.metrics.some(({ verdict }) => verdict === "lower" || verdict === "higher");
  return {
    tone: isCostlier(comparison) ? "bad" : clear ? "neutral" : "unclear",
    text: `${over}, with the tool: ${changes}${clear ? "" : "; these runs do not rule out chance"}.`,
  };
}

function runCaveats({ file, arm, status, problem, skipped_lines: skipped }: AgentRun): Caveat[] {
  const effect = arm === null ? "Its counts cover only what is there." : "It is left out of the comparison.";
  return [
    ...caveatIf(status !== "complete", `${status}_transcript`, `${file} is ${status}: ${problem}. ${effect}`),
    ...caveatIf(skipped > 0, "skipped_lines", `${file}: skipped ${counted(skipped, "line")} with no JSON event.`),
  ];
}

function comparisonCaveats(comparison: AgentComparison, without: AgentRun[], withTool: AgentRun[]): Caveat[] {
  const unused = withTool.filter(({ mcp_used }) => mcp_used.length === 0);
  const errors = unused.reduce((sum, { mcp_errors }) => sum + mcp_errors, 0);
  const calling = without.filter(({ mcp_calls }) => mcp_calls > 0);
  const offered = without.filter(({ mcp_offered }) => (mcp_offered ?? []).length > 0);
  const agents = new Set([...without, ...withTool].map(({ format, model }) => model ?? format));
  return [
    { code: "correctness_unknown", message: "Transcripts do not show whether the answers were right." },
    comparison.pairs === null
      ? { code: "unpaired", message: "The sets differ in size, so runs are not paired and totals are not compared." }
      : {
          code: "paired_in_order",
          message: "Runs are paired in the order given, and each pair counts as its own task.",
        },
    ...fewTasksCaveat(comparison),
    ...caveatIf(
      unused.length > 0,
      "tool_not_used",
      `In ${unused.length} of ${counted(withTool.length, "run")} with the tool, no MCP call succeeded` +
        `${errors > 0 ? ` (${errors} failed or were refused)` : ""}, so they do not show what its answers are worth.`,
    ),
    ...caveatIf(
      calling.length > 0,
      "control_called_mcp",
      `These runs without the tool called an MCP server: ${calling.map(({ file }) => file).join(", ")}.`,
    ),
    ...caveatIf(
      offered.length > 0,
      "control_offered_mcp",
      `MCP servers were connected in ${counted(offered.length, "run")} without the tool.`,
    ),
    ...caveatIf(agents.size > 1, "mixed_agents", `The runs are by different agents: ${[...agents].join(", ")}.`),
  ];
}
