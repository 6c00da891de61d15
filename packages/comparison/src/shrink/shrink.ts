import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { describeResolution, readUses, takeSnapshot } from "@plumbline/cases";
import { caveatIf, counted, placeText, type ShrinkResult } from "@plumbline/results";
import { checkWritable, decodeText, InputError } from "@plumbline/safe-files";
import { resolveTool } from "@plumbline/tool-adapters";
import { readFiles } from "@plumbline/truth-readers";
import type { JudgedEdge } from "../census/judged-edge.js";
import { filesUsedBy, findEdges, linesOf, movedInto } from "./fault.js";
import { probeFor, withEdges } from "./probe.js";
import { type Reduction, reduce } from "./reduce.js";
import { shareable } from "./shareable.js";
import type { Line, Tree } from "./tree.js";
import { describeFault, lastingSpec, OWN_SOURCE, writeControl } from "./write-control.js";

const DEFAULT_TIME_LIMIT_MS = 1_200_000;
/** The most that a control may hold, less its own two files. */
const MAX_FILES = 198;
const MAX_LINES_STORED = 200;

export interface ShrinkOptions {
  repo: string;
  /** A tool's spec. */
  tool: string;
  /** The caller and the callee, each as `FILE:LINE` of its declaration. The caller may also be given by its call. */
  from: string;
  to: string;
  /** A new or empty folder, which becomes one control. */
  outDir: string;
  /** 20 minutes by default. */
  timeLimitMs?: number | undefined;
  /** A Node for a tool that needs a newer one than ours. */
  node?: string | undefined;
  /** Ends the search early. The smallest source so far is still written and returned. */
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done?: number; total?: number }) => void) | undefined;
}

/** Cuts a repository down to the least source on which a tool still has one wrong or missing edge. */
export async function shrinkFault(options: ShrinkOptions): Promise<ShrinkResult> {
  const { repo, outDir, node, timeLimitMs = DEFAULT_TIME_LIMIT_MS, onProgress } = options;
  const started = Date.now();
  if (existsSync(outDir) && readdirSync(outDir).length > 0) {
    throw new InputError(outDir, undefined, "this folder is not empty. Give a new one to --out-dir.");
  }
  const snapshot = await takeSnapshot({ repo, signal: options.signal, onProgress });
  await checkWritable(join(outDir, "control.json"));
  const tool = await resolveTool(options.tool, { node, signal: options.signal, onProgress });
  const truth = await readUses({ repo, snapshot });
  const asked = await withEdges(tool, repo, options.signal, (edges) => findEdges(truth, edges, isAsked(options)));
  const fault = chooseFault(asked, options);

  const signal = AbortSignal.any([AbortSignal.timeout(timeLimitMs), ...(options.signal ? [options.signal] : [])]);
  const text = { tool: `${tool.name} ${tool.version}`, spec: lastingSpec(tool), node };
  const { runs, stillFails } = probeFor(fault, tool, repo, signal);
  const factsOf: Reduction["factsOf"] = async (some) => (await readFiles({ root: repo, files: some, signal })).facts;
  const read = (file: string): Line[] => linesIn(join(repo, file));
  const whole: Tree = new Map(snapshot.files.map((file) => [file, null]));
  let best = whole;

  const onSmaller = (tree: Tree): void => {
    best = tree;
    const lines = [...tree.values()].flatMap((left) => left ?? []).length;
    onProgress?.({
      message: `Down to ${counted(tree.size, "file")}${lines > 0 ? ` and ${counted(lines, "line")} of source` : ""}`,
    });
  };
  onSmaller(best);
  const kept = linesOf(fault);
  let failure: string | undefined;
  await reduce(whole, { kept, neighbours: filesUsedBy(truth, kept), factsOf, read, stillFails, onSmaller }).catch(
    (error: Error) => {
      if (!signal.aborted) failure = error.message;
    },
  );
  const stopped = !signal.aborted ? null : options.signal?.aborted ? "interrupted" : "time_limit";
  // Lines are cut only after every file has been tried.
  const isProven = [...best.values()].some(Boolean) || (best !== whole && !stopped && failure === undefined);
  const shared = await shareable(best, { repo, kept, consulted: truth.consulted, isProven });
  if (shared.size > MAX_FILES) {
    const problem = `${counted(shared.size, "file")} were left, too many for a control, so nothing was written.`;
    throw new Error(`${problem} ${failure ?? "Raise --time-limit."}`);
  }
  const dir = writeControl(outDir, shared, repo, movedInto(best, fault), text);
  if (failure !== undefined) throw new Error(`${failure}\nThe smallest source so far is in ${dir}.`);

  const left = [...shared.keys()].map((file) => ({ file, lines: linesIn(join(dir, file)).map((line) => line.text) }));
  const heldBack = `${counted(best.size - shared.size, "file")} that the search had not ruled out may be private, and stayed out of the folder. Replay the control to see that it still fails.`;
  const lines = left.reduce((sum, file) => sum + file.lines.length, 0);
  const size = `${counted(lines, "line")} in ${counted(left.length, "file")}`;
  const { languages, caveats } = describeResolution(truth);
  return {
    kind: "shrink",
    schema_version: 1,
    when: new Date(started).toISOString(),
    conclusion: {
      tone: stopped ? "unclear" : "good",
      text: `The fault is down to ${size}${stopped ? ", and the search was stopped before its end" : ""}.`,
    },
    caveats: [
      { code: "own_source", message: OWN_SOURCE },
      ...caveatIf(shared.size < best.size, "files_held_back", heldBack),
      ...caveats,
    ],
    tool: text.spec,
    fault: describeFault(movedInto(best, fault), text.tool),
    out_dir: dir,
    stopped,
    lines,
    tool_runs: runs.tool,
    compiler_runs: runs.compiler,
    wall_ms: Date.now() - started,
    languages,
    source: lines > MAX_LINES_STORED ? null : left.map(({ file, lines: own }) => ({ file, text: own.join("\n") })),
  };
}

function isAsked(options: ShrinkOptions): (edge: JudgedEdge) => boolean {
  const [from, to] = [options.from, options.to].map((place) => posix.normalize(place.trim().replaceAll("\\", "/")));
  return (edge) =>
    placeText(edge.to) === to &&
    [edge.from, { ...edge.from, line: edge.site }].some((place) => placeText(place) === from);
}

function chooseFault(found: JudgedEdge[], { tool, from, to }: ShrinkOptions): JudgedEdge {
  const fault = found.find(({ verdict }) => verdict === "wrong" || verdict === "missing");
  if (fault) return fault;
  const problem = found[0]
    ? `The edge from ${from} to ${to} is ${found[0].verdict} in ${tool}, so there is no fault to shrink.`
    : `Neither ${tool} nor the compiler has an edge from ${from} to ${to}.`;
  throw new Error(
    `${problem} Give the line of each declaration's name; a report has the command beside each wrong edge.`,
  );
}

function linesIn(path: string): Line[] {
  const lines = decodeText(readFileSync(path))?.replace(/\n$/, "").split("\n") ?? [];
  return lines.map((text, at) => ({ number: at + 1, text }));
}
