/** The surfaces that hold rows, in the order in which they are hashed and reported. */
export const ROW_SURFACES = ["nodes", "edges", "unresolved_refs", "files"] as const;
export type RowSurface = (typeof ROW_SURFACES)[number];

export function perSurface<T>(make: (surface: RowSurface) => T): Record<RowSurface, T> {
  return { nodes: make("nodes"), edges: make("edges"), unresolved_refs: make("unresolved_refs"), files: make("files") };
}

export interface SurfaceRules {
  goldenFile: string;
  columns: string[];
  /** Columns that hold JSON text, which a row embeds parsed. */
  json: string[];
  /** Rows sort by this column; without one, by their own JSON. */
  key: string | null;
  /** The column that must hold a relative path. */
  path: string | null;
  /** A table without these is some other program's table of the same name. */
  required: string[];
}

export const SURFACE_RULES: Record<RowSurface, SurfaceRules> = {
  nodes: {
    goldenFile: "nodes.json",
    columns: words(`id kind name qualified_name file_path language start_line end_line start_column end_column
      docstring signature visibility is_exported is_async is_static is_abstract decorators type_parameters return_type`),
    json: ["decorators", "type_parameters"],
    key: "id",
    path: "file_path",
    required: ["id"],
  },
  edges: {
    goldenFile: "edges.json",
    columns: words("source target kind metadata line col provenance"),
    json: ["metadata"],
    key: null,
    path: null,
    required: ["source", "target"],
  },
  unresolved_refs: {
    goldenFile: "refs.json",
    columns: words(
      "from_node_id reference_name reference_kind line col candidates file_path language reference_subkind",
    ),
    json: ["candidates"],
    key: null,
    path: "file_path",
    required: ["from_node_id"],
  },
  files: {
    goldenFile: "files.json",
    columns: words("path content_hash language size node_count errors generated"),
    json: ["errors"],
    key: "path",
    path: "path",
    required: ["path"],
  },
};

export const SCHEMA_FILE = "schema.sql";

/** The one column whose NULL is left out of the row. */
export const OMITTED_WHEN_NULL = "reference_subkind";

/** Why `path` cannot be in a canonical graph, or null if it can. */
export function pathFault(path: unknown): string | null {
  if (typeof path !== "string") return "is not text";
  if (path === "") return "is empty";
  if (path.includes("\\")) return "holds a backslash";
  if (/^(\/|[A-Za-z]:\/)/.test(path)) return "is absolute";
  // Only as a whole segment: `[...slug].tsx` is an ordinary file name.
  return /(^|\/)\.\.(\/|$)/.test(path) ? 'holds ".."' : null;
}

export const PATH_REMEDY = "A graph must name its files by relative paths with forward slashes.";

function words(text: string): string[] {
  return text.split(/\s+/);
}
