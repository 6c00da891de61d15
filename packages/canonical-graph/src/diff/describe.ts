import type { RowSurface } from "../form/surfaces.js";
import type { Graph } from "../graph.js";
import type { ChangedRow, GroupName, Place } from "./types.js";

type Row = Record<string, unknown>;

/** The group of a row. `graph` is the side that holds it. */
export function groupOf(graph: Graph, surface: RowSurface, json: string): GroupName {
  const row = JSON.parse(json) as Row;
  if (surface === "edges") {
    const language = graph.place(String(row.source))?.language ?? null;
    return { surface, language, kind: text(row.kind), resolved_by: resolverOf(row.metadata) };
  }
  const kind = text(surface === "unresolved_refs" ? row.reference_kind : row.kind);
  return { surface, language: text(row.language), kind, resolved_by: null };
}

/** The symbols and files behind a row's ids. An edge or a reference is placed on its own line, when it has one. */
export function endsOf(graph: Graph, surface: RowSurface, json: string): Pick<ChangedRow, "from" | "to"> {
  const row = JSON.parse(json) as Row;
  const node = (id: unknown, line?: unknown): Place => {
    const place = graph.place(String(id));
    return { name: place?.name ?? String(id), file: place?.file ?? null, line: number(line) ?? place?.line ?? null };
  };
  switch (surface) {
    case "nodes": {
      const name = text(row.qualified_name) ?? text(row.name) ?? String(row.id);
      return { from: { name, file: text(row.file_path), line: number(row.start_line) }, to: null };
    }
    case "edges":
      return { from: node(row.source, row.line), to: node(row.target) };
    case "unresolved_refs":
      return {
        from: node(row.from_node_id, row.line),
        to: { name: text(row.reference_name) ?? "", file: null, line: null },
      };
    case "files":
      return { from: { name: String(row.path), file: String(row.path), line: null }, to: null };
  }
}

function resolverOf(metadata: unknown): string | null {
  const { resolvedBy, synthesizedBy } = (metadata ?? {}) as Row;
  return text(resolvedBy) ?? (typeof synthesizedBy === "string" ? `synthesizedBy:${synthesizedBy}` : null);
}

function text(value: unknown): string | null {
  return typeof value === "string" ? value : null;
}

function number(value: unknown): number | null {
  return typeof value === "number" ? value : null;
}
