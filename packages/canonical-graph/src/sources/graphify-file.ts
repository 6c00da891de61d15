import { realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, parseJson, readTextFile } from "@plumbline/safe-files";
import { PATH_REMEDY, pathFault } from "../form/surfaces.js";

const MAX_BYTES: number = 256 * 1024 * 1024;

type Attributes = Record<string, unknown>;

interface Located {
  /** Relative to the indexed folder. Null for something outside the corpus, such as a library's type. */
  file: string | null;
  line: number | null;
  attributes: Attributes;
}

export interface GraphifyNode extends Located {
  id: string;
  label: string;
}

export interface GraphifyLink extends Located {
  source: string;
  target: string;
  relation: string;
  /** The other places of the same relation, which graphify folds into one link. */
  alsoSeen: Located[];
}

export interface GraphifyFile {
  schemaVersion: unknown;
  nodes: GraphifyNode[];
  links: GraphifyLink[];
}

/** Reads graphify's node-link JSON as it stands, apart from making its paths relative. */
export async function readGraphifyFile(path: string): Promise<GraphifyFile> {
  const top = parseJson(await readTextFile(path, MAX_BYTES), path) as Attributes;
  const refuse = (problem: string): InputError => new InputError(path, undefined, problem);
  const links = top.links ?? top.edges;
  if (!Array.isArray(top.nodes) || !Array.isArray(links)) {
    throw refuse('not a graph: it lacks the arrays "nodes" and "links". Give graphify-out/graph.json.');
  }
  const roots = await possibleRoots(path);
  const text = (value: unknown, where: string): string => {
    if (typeof value === "string" || typeof value === "number") return String(value);
    throw refuse(`${where} is missing, or is not text. Index again.`);
  };
  const locate = (value: unknown, where: string): Located => {
    const attributes = (value ?? {}) as Attributes;
    const { source_file: given, source_location: location } = attributes;
    const relative = given ? relativeTo(roots, text(given, `${where}.source_file`)) : "";
    // graphify also makes a node for an imported file that lies above the indexed folder.
    const file = relative === "" || relative.startsWith("../") ? null : relative;
    const fault = file === null ? null : pathFault(file);
    if (fault) throw refuse(`${where}.source_file ${fault}: ${JSON.stringify(given)}. ${PATH_REMEDY}`);
    const digits =
      typeof location === "string" || typeof location === "number" ? /^L?(\d{1,9})/.exec(`${location}`) : null;
    return { file, line: digits ? Number(digits[1]) : null, attributes };
  };
  return {
    schemaVersion: (top.graph as Attributes | null | undefined)?.schema_version ?? null,
    nodes: top.nodes.map((value, index) => {
      const node = locate(value, `nodes[${index}]`);
      const id = text(node.attributes.id, `nodes[${index}].id`);
      return { ...node, id, label: text(node.attributes.label ?? id, `nodes[${index}].label`) };
    }),
    links: links.map((value, index) => {
      const link = locate(value, `links[${index}]`);
      // The graph is stored undirected; some releases keep the true direction in _src and _tgt.
      const { _src, _tgt, source, target, relation, also_seen } = link.attributes;
      return {
        ...link,
        source: text(_src ?? source, `links[${index}].source`),
        target: text(_tgt ?? target, `links[${index}].target`),
        relation: text(relation ?? "", `links[${index}].relation`),
        alsoSeen: Array.isArray(also_seen) ? also_seen.map((seen) => locate(seen, `links[${index}].also_seen`)) : [],
      };
    }),
  };
}

/** Where the indexed folder was: as graphify noted it beside the graph, or the folder above `graphify-out`. */
async function possibleRoots(path: string): Promise<string[]> {
  const folder = dirname(await realpath(path));
  const noted = await readTextFile(join(folder, ".graphify_root")).catch(() => "");
  return [noted.trim(), dirname(folder)].filter(Boolean).map((root) => forwardSlashes(root).replace(/\/?$/, "/"));
}

function relativeTo(roots: string[], given: string): string {
  const file = forwardSlashes(given);
  const root = roots.find((candidate) => /^(\/|[A-Za-z]:)/.test(candidate) && file.startsWith(candidate));
  return file.slice(root?.length).replace(/^\.\//, "");
}

function forwardSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}
