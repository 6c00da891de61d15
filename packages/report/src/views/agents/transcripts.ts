import type { AgentRun, AgentTranscripts } from "@plumbline/results";
import { details, facts, table } from "../../blocks.js";
import type { Block, Cell, View } from "../../document.js";
import { count, dollars, milliseconds, UNMEASURED } from "../../format.js";
import { comparisonBlocks } from "./comparison.js";

export function transcriptsView({ runs, comparison }: AgentTranscripts): View {
  const shared = sharedFolder(runs.map(({ file }) => file));
  const counts = ["Calls", "MCP", "Reads", "Searches", "Agents", "Input", "Output"];
  const rows = runs.map((run, index): Cell[] => [
    { text: `${run.file.slice(shared.length)}${run.arm ? ` (${run.arm})` : ""}`, link: `run-${index}` },
    { text: run.status, tone: run.status === "complete" ? "neutral" : "bad" },
    ...[run.tool_calls, run.mcp_calls, run.file_reads, run.shell_searches, run.sub_agents].map(count),
    ...[run.input_tokens, run.output_tokens].map(count),
    dollars(run.cost_usd),
    milliseconds(run.duration_ms),
  ]);
  return {
    title: "Agent transcripts",
    blocks: [
      table(["Transcript", "Status", ...counts, "Cost", "Time"], rows),
      ...(comparison ? comparisonBlocks(comparison, "runs") : []),
      details("Each run", runs.map(runDetails), "runs"),
    ],
  };
}

function runDetails(run: AgentRun, index: number): Block {
  const names = (servers: string[] | null): string => (servers === null ? UNMEASURED : servers.join(", ") || "none");
  const about = facts(
    ["Format", run.format],
    ["Model", run.model ?? UNMEASURED],
    ["Servers offered", names(run.mcp_offered)],
    ["Servers used", names(run.mcp_used)],
    ["MCP calls that failed", count(run.mcp_errors)],
    ["Reads through the shell", count(run.shell_reads)],
    ["Input read from the cache", count(run.cached_input_tokens)],
  );
  const rows = Object.entries(run.calls_by_tool).map(([tool, calls]) => [tool, count(calls)]);
  return details(run.file, [about, table(["Tool", "Calls"], rows)], `run-${index}`);
}

function sharedFolder(paths: string[]): string {
  let folder = paths[0]?.replace(/[^/]*$/, "") ?? "";
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, "");
  return folder;
}
