import { edgesOf } from "@plumbline/canonical-graph";
import { withScratchDir } from "@plumbline/safe-files";
import { type Tool, withSession } from "@plumbline/tool-adapters";
import { readFiles, resolveUses } from "@plumbline/truth-readers";
import type { JudgedEdge } from "../census/judged-edge.js";
import { LineMismatchError } from "../census/places.js";
import { type Edges, leastGraph, movedInto, shows } from "./fault.js";
import { type Tree, writeTree } from "./tree.js";

export interface FaultProbe {
  /** The first run of each is on the whole repository. */
  runs: { tool: number; compiler: number };
  stillFails(tree: Tree): Promise<boolean>;
}

/** Tries smaller trees. The parser and the compiler are asked first, and the tool only if they still agree. */
export function probeFor(fault: JudgedEdge, tool: Tool, repo: string, signal: AbortSignal): FaultProbe {
  const runs = { tool: 1, compiler: 1 };
  async function failsIn(root: string, tree: Tree): Promise<boolean> {
    const files = [...tree.keys()];
    // Whole files are in the cache already, and cut ones would only fill it.
    const cache = [...tree.values()].every((lines) => lines === null);
    const { facts } = await readFiles({ root, files, cache, signal });
    const broken = [...facts].flatMap(([file, { hasErrors }]) => (hasErrors ? file : []));
    const before = await readFiles({ root: repo, files: broken, signal });
    if ([...before.facts.values()].some(({ hasErrors }) => !hasErrors)) return false;
    runs.compiler += 1;
    const uses = await resolveUses({ root, files, facts, signal });
    const moved = movedInto(tree, fault);
    if (!(await shows(moved, uses, leastGraph(moved), false))) return false;
    runs.tool += 1;
    return withEdges(tool, root, signal, (edges) => shows(moved, uses, edges, true));
  }
  const stillFails = (tree: Tree): Promise<boolean> =>
    withScratchDir("shrink", (root) => {
      writeTree(tree, repo, root);
      return failsIn(root, tree);
    }).catch((error: unknown) => {
      // Those are other faults than the one that is being followed.
      if (error instanceof LineMismatchError || error instanceof NoGraphError) return false;
      throw error;
    });
  return { runs, stillFails };
}

class NoGraphError extends Error {}

export function withEdges<Value>(
  tool: Tool,
  repo: string,
  signal: AbortSignal | undefined,
  work: (edges: Edges) => Promise<Value>,
): Promise<Value> {
  return withSession(tool, { repo, signal }, async (session) => {
    const { status, message } = await session.index();
    if (status === "failed") throw new NoGraphError(`${tool.spec} could not index the source: ${message}`);
    const graph = await session.graph();
    if (graph === null)
      throw new NoGraphError(`${tool.spec} stores no graph, so it has no edge to shrink. Choose another --tool.`);
    return work(edgesOf(graph)).finally(() => graph.close());
  });
}
