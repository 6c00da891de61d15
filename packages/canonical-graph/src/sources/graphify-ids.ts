import { append, InputError } from "@plumbline/safe-files";
import { compareBytes } from "../form/byte-order.js";
import type { GraphifyFile, GraphifyNode } from "./graphify-file.js";

/**
 * Maps graphify's ids, which can hold the name of the indexed folder, to ids made of file, line and label.
 * Nodes that share all three are numbered in the order of their edges, which does not depend on that folder either.
 */
export function contentIds({ nodes, links }: GraphifyFile, source: string): Map<string, string> {
  const ids = new Map<string, string>();
  const sharers = new Map<string, string[]>();
  for (const node of nodes) {
    if (ids.has(node.id)) throw new InputError(source, undefined, `two nodes have the id "${node.id}". Index again.`);
    ids.set(node.id, baseId(node));
    append(sharers, baseId(node), node.id);
  }
  const edges = new Map<string, string[]>();
  for (const { source: from, target: to, relation, file, line } of links) {
    append(edges, from, `>${ids.get(to)} ${relation} ${file}:${line}`);
    append(edges, to, `<${ids.get(from)} ${relation} ${file}:${line}`);
  }
  for (const [base, originals] of sharers) {
    if (originals.length === 1) continue;
    const ranked = originals
      .map((id) => ({ id, edges: (edges.get(id) ?? []).sort(compareBytes).join("\n") }))
      .sort((a, b) => compareBytes(a.edges, b.edges) || compareBytes(a.id, b.id));
    for (const [index, { id }] of ranked.entries()) ids.set(id, `${index + 1}#${base}`);
  }
  return ids;
}

function baseId({ file, line, label }: GraphifyNode): string {
  return `node:${file ?? ""}:${line ?? ""}:${label}`;
}
