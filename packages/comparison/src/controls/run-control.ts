import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Control } from "@plumbline/cases";
import { git } from "@plumbline/corpus-registry";
import type { ControlCallersCheck, ControlEdgeCheck, ControlOutcome, ControlVerdict } from "@plumbline/results";
import { withScratchDir } from "@plumbline/safe-files";
import { type Session, type SessionOptions, type Tool, withSession } from "@plumbline/tool-adapters";
import { judgeCallers } from "./judge-callers.js";
import { judgeEdges } from "./judge-edges.js";

/** A sure failure outranks a check that could not be made, and a pass needs every check. */
const WORST_FIRST: ControlVerdict[] = ["fail", "error", "unsupported", "pass"];

type GraphFinding = { edges: ControlEdgeCheck[]; graph: ControlVerdict; message: string | null };

/** Puts one control to one tool. Each has an index of its own, since names in one control would disturb another. */
export function runControl(
  control: Control,
  tool: Tool,
  options: Omit<SessionOptions, "repo">,
): Promise<ControlOutcome> {
  return withScratchDir("control", async (repo) => {
    await copySources(control, firstFiles(control), repo);
    return withSession(tool, { ...options, repo }, async (session) => {
      return (await prepareIndex(control, tool, session)) ?? judge(control, tool, session, options.signal);
    });
  });
}

export function countRules({ require, forbid, callers }: Control): { graph: number; query: number } {
  return { graph: require.length + forbid.length, query: callers.length };
}

/** Null once the index is ready; otherwise the outcome of a control that cannot be judged. */
async function prepareIndex(control: Control, tool: Tool, session: Session): Promise<ControlOutcome | null> {
  const unjudged = (verdict: ControlVerdict, message: string): ControlOutcome => {
    const rules = countRules(control);
    const graph = rules.graph > 0 && tool.graph ? verdict : "unsupported";
    const query = rules.query > 0 ? verdict : "unsupported";
    return { graph, query, documented_gap: false, message, edges: [], callers: [] };
  };
  if (control.addedLater.length > 0) await commitFiles(session.workspace.dir, firstFiles(control));
  const index = await session.index();
  if (index.status === "failed") return unjudged("error", `Indexing failed: ${index.message}`);
  if (control.addedLater.length === 0) return null;
  await copySources(control, control.addedLater, session.workspace.dir);
  await commitFiles(session.workspace.dir, control.addedLater);
  const sync = await session.sync();
  if (sync.status === "failed") return unjudged("error", `The sync failed: ${sync.message}`);
  if (sync.status === "unsupported" && index.status === "indexed")
    return unjudged("unsupported", "The tool has no sync.");
  return null;
}

async function judge(
  control: Control,
  tool: Tool,
  session: Session,
  signal: AbortSignal | undefined,
): Promise<ControlOutcome> {
  const { edges, graph, message } = await judgeGraph(control, tool, session);
  signal?.throwIfAborted();
  const callers: ControlCallersCheck[] = [];
  // The question holds nothing of the expected answer.
  for (const rule of control.callers)
    callers.push(judgeCallers(rule, await session.ask({ kind: "callers", symbol: rule.symbol, file: rule.file })));
  const documented_gap =
    graph === "fail" && edges.every((edge) => edge.verdict === "pass" || edge.documented_gap !== null);
  return { graph, query: worstOf(callers), documented_gap, message, edges, callers };
}

async function judgeGraph(control: Control, tool: Tool, session: Session): Promise<GraphFinding> {
  if (countRules(control).graph === 0) return { edges: [], graph: "unsupported", message: null };
  try {
    const stored = await session.edges();
    if (stored === null) return { edges: [], graph: "unsupported", message: "The tool has no graph that can be read." };
    const edges = judgeEdges(control, stored, tool.documentedGaps);
    return { edges, graph: worstOf(edges), message: null };
  } catch (error) {
    return { edges: [], graph: "error", message: `The graph could not be read: ${(error as Error).message}` };
  }
}

function worstOf(checks: { verdict: ControlVerdict }[]): ControlVerdict {
  return WORST_FIRST.find((verdict) => checks.some((check) => check.verdict === verdict)) ?? "unsupported";
}

function firstFiles({ files, addedLater }: Control): string[] {
  return files.filter((file) => !addedLater.includes(file));
}

async function copySources({ dir }: Control, files: string[], to: string): Promise<void> {
  for (const file of files) {
    await mkdir(dirname(join(to, file)), { recursive: true });
    await copyFile(join(dir, file), join(to, file));
  }
}

/** Some tools ask git what has changed, so the later files arrive as a pull would bring them. */
async function commitFiles(cwd: string, files: string[]): Promise<void> {
  const settings = ["user.name=Plumbline", "user.email=plumbline@example.invalid", "commit.gpgsign=false"];
  const author = settings.flatMap((setting) => ["-c", setting]);
  await git(["init", "--quiet", "--template="], { cwd });
  await git(["--literal-pathspecs", "add", "--force", "--", ...files], { cwd });
  await git([...author, "commit", "--quiet", "--allow-empty", "--message", "Add sources"], { cwd });
}
