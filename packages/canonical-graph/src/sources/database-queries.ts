import { OMITTED_WHEN_NULL, type RowSurface, SURFACE_RULES } from "../form/surfaces.js";

export interface Column {
  name: string;
  /** As declared, such as `INTEGER`; empty if it was not. */
  type: string;
}

/**
 * SQL that builds and sorts canonical rows inside SQLite. Its sorter compares UTF-8 bytes and spills to disk, so
 * memory does not grow with the graph. Every name in this SQL is one that `SURFACE_RULES` lists.
 */
export function rowsQuery(surface: RowSurface, columns: Column[]): string {
  const { key } = SURFACE_RULES[surface];
  const members = columns
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((column, index) => {
      const member = `'${index === 0 ? "{" : ","}"${column.name}":', ${valueSql(surface, column)}`;
      return column.name === OMITTED_WHEN_NULL ? `iif(${column.name} IS NULL, '', concat(${member}))` : member;
    });
  // The + keeps SQLite off the key's index: one pass and a sort beat a page fetch for every row.
  const order = key === null ? "1" : `+${key} COLLATE BINARY, 1`;
  return `SELECT concat(${members.join(", ")}, '}') AS row FROM ${surface} ORDER BY ${order}`;
}

export function placesQuery(columns: Column[]): string {
  const first = (...names: string[]): string =>
    names.find((name) => columns.some((column) => column.name === name)) ?? "NULL";
  return `SELECT id, CAST(${first("qualified_name", "name")} AS TEXT) AS name, ${first("file_path")} AS file,
    CAST(${first("start_line")} AS INTEGER) AS line, CAST(${first("language")} AS TEXT) AS language FROM nodes`;
}

/** A column's value as JSON text. Calls to JavaScript are slow, so the usual values never make one. */
function valueSql(surface: RowSurface, { name, type }: Column): string {
  const { key, path, json, required } = SURFACE_RULES[surface];
  const call = (sqlFunction: string): string =>
    `${sqlFunction}(${name}, '${surface}.${name}', format('${required[0]} %.200Q', ${required[0]}))`;
  const isText = `typeof(${name}) = 'text'`;
  if (name === path) {
    const plain = `${isText} AND ${name} >= '0' AND NOT (instr(${name}, '..') OR instr(${name}, '\\') OR instr(${name}, ':'))`;
    return `iif(${plain}, json_quote(${name}), ${call("checked_path")})`;
  }
  if (name === key) return `iif(${isText}, json_quote(${name}), ${call("refuse_key")})`;
  if (json.includes(name))
    return `iif(${name} IS NULL, 'null', coalesce(canonical_json(${name}), ${call("refuse_json")}))`;
  // SQLite spells a float its own way, and may read a blob as JSONB, so neither can go to json_quote.
  return `CASE WHEN ${name} IS NULL THEN 'null' ${usualCase(name, type)} WHEN ${isText} THEN json_quote(${name})
    WHEN typeof(${name}) = 'integer' THEN ${name} ELSE ${call("canonical_float")} END`;
}

/** A test without `typeof`. An INTEGER column stores no whole number as a float, and a TEXT one no number at all. */
function usualCase(name: string, type: string): string {
  if (type === "INTEGER") return `WHEN ${name} = ${name} & 0xffffffff THEN ${name}`;
  return type === "TEXT" ? `WHEN ${name} < x'' THEN json_quote(${name})` : "";
}
