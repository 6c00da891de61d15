import type { Edges } from "../edge-list/write.js";
import type { Endpoint } from "../edges/edge.js";
import { normalizeSchema } from "../form/schema.js";
import type { Store } from "../read/store.js";
import { languageOf, storeObjects } from "./row-store.js";

/** The id of an end that has no place. No node has it. */
const UNPLACED = "unplaced";

/** Turns edges into canonical rows. The nodes are their ends, so the order of the edges makes no difference. */
export function loadEdges(edges: Edges, source: string, file: string): Promise<Store> {
  const schema = normalizeSchema("/* edge list */");
  return storeObjects({ source, format: "edge-list", file, schema }, async (addNode, addEdge) => {
    const nodes = new Map<string, Endpoint>();
    const idOf = (node: Endpoint | null): string => {
      if (node === null) return UNPLACED;
      const id = node.is_file ? `file:${node.file}` : `node:${node.file}:${node.line}:${node.name}`;
      // A list may give a declaration's end on some lines and not on others.
      if ((nodes.get(id)?.end_line ?? 0) <= (node.end_line ?? 0)) nodes.set(id, node);
      return id;
    };
    for await (const { from, to, kind, native_kind, site, synthesized } of edges) {
      const metadata = {
        native_kind: native_kind === kind ? undefined : native_kind,
        synthesizedBy: synthesized ? "tool" : undefined,
      };
      addEdge({ source: idOf(from), target: idOf(to), kind, line: site?.line ?? null, metadata });
    }
    for (const [id, { file: file_path, name, line, end_line, is_file }] of nodes) {
      const kind = is_file ? "file" : "symbol";
      addNode({ id, kind, name, file_path, language: languageOf(file_path), start_line: line, end_line });
    }
  });
}
