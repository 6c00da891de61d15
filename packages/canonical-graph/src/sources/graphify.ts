import { InputError } from "@plumbline/safe-files";
import { normalizeSchema } from "../form/schema.js";
import type { Store } from "../read/store.js";
import { type GraphifyFile, type GraphifyLink, type GraphifyNode, readGraphifyFile } from "./graphify-file.js";
import { contentIds } from "./graphify-ids.js";
import { languageOf, type NodeRow, storeObjects } from "./row-store.js";

/** How the schema text of graphify's graphs starts, also in a golden folder. */
export const GRAPHIFY_SCHEMA = "/* graphify node-link JSON";

/** Reads graphify's `graph.json` into canonical rows. Communities are left out: they are a clustering, not a fact. */
export async function loadGraphify(source: string, file: string): Promise<Store> {
  const graph = await readGraphifyFile(source);
  const ids = contentIds(graph, source);
  refuseOtherShapes(graph, source);
  const idOf = (original: string): string => ids.get(original) ?? `missing:${original}`;
  const schema = normalizeSchema(`${GRAPHIFY_SCHEMA}, schema_version ${JSON.stringify(graph.schemaVersion)} */`);
  return storeObjects({ source, format: "graphify", file, schema }, (addNode, addEdge) => {
    for (const node of graph.nodes) addNode(nodeRow(node, idOf(node.id)));
    for (const link of graph.links) addEdge(edgeRow(link, idOf(link.source), idOf(link.target)));
  });
}

/** graphify labels the node of a file with the end of its path. */
export function isGraphifyFile(file: string, label: string): boolean {
  return `/${file}`.endsWith(`/${label}`);
}

/** Other programs write nodes and links too. Their fields would be ignored, and unlike graphs called identical. */
function refuseOtherShapes({ nodes, links }: GraphifyFile, source: string): void {
  const lack =
    (nodes.length > 0 &&
      !nodes.some(({ attributes }) => attributes.label !== undefined && attributes.source_file !== undefined) &&
      'no node has "label" and "source_file"') ||
    (links.length > 0 && !links.some(({ relation }) => relation !== "") && 'no link has a "relation"');
  const remedy = "For another tool's graph, write an edge list.";
  if (lack) throw new InputError(source, undefined, `not graphify's graph.json: ${lack}. ${remedy}`);
}

function nodeRow(node: GraphifyNode, id: string): NodeRow {
  const { file, line, label } = node;
  const place = file === null ? {} : { file_path: file, language: languageOf(file) };
  const name = /^\.?(.+)\(\)$/.exec(label)?.[1] ?? label;
  return { id, kind: kindOf(node), name, qualified_name: label, start_line: line, ...place };
}

/** graphify stores no kind for most nodes, but marks them by the shape of their label. */
function kindOf({ file, label, attributes }: GraphifyNode): string {
  const { node_kind, file_type, _callable_class } = attributes;
  if (file === null) return "external";
  if (typeof node_kind === "string") return node_kind;
  if (typeof file_type === "string" && file_type !== "code") return file_type;
  if (isGraphifyFile(file, label)) return "file";
  if (label.endsWith("()")) return label.startsWith(".") ? "method" : "function";
  return _callable_class === true ? "class" : "symbol";
}

function edgeRow({ relation, file, line, alsoSeen, attributes }: GraphifyLink, source: string, target: string): object {
  const { confidence, confidence_score, context, weight, type_only } = attributes;
  const also_seen = alsoSeen.length > 0 ? alsoSeen.map((seen) => `${seen.file}:${seen.line}`).sort() : undefined;
  const metadata = {
    resolvedBy: confidence,
    confidence: confidence_score,
    context,
    weight,
    type_only,
    file,
    also_seen,
  };
  return { source, target, kind: relation, line, metadata };
}
