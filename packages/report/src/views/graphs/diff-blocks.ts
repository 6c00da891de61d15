import { placeText, type StoredGraphDiff } from "@plumbline/results";
import { code, details, facts, table } from "../../blocks.js";
import type { Block } from "../../document.js";
import { count } from "../../format.js";
import { section } from "../../tidy.js";

const LINE_WIDTH = 100;
const PAIRS = { retargeted: "Edges that moved to another target", relabelled: "Edges that were only relabelled" };

type Group = StoredGraphDiff["groups"][number];
type Row = Group["rows"][number];

export interface GraphDiffBlockOptions {
  /** What to call the two graphs. */
  sides?: [left: string, right: string];
  /** Fold each group's rows away, which also leaves them out of the terminal. */
  folded?: boolean;
}

/** The counts by surface, the changed groups, and then each listed row under its group or its kind of pair. */
export function graphDiffBlocks(diff: StoredGraphDiff, options: GraphDiffBlockOptions = {}): Block[] {
  const { sides: [left, right] = ["Left", "Right"], folded = false } = options;
  const linesUnder = (title: string, lines: string[]): Block[] => {
    const text = code(lines.join("\n"));
    return folded ? [details(title, [text])] : section(title, text);
  };
  const surfaces = Object.entries(diff.surfaces).map(([surface, { left_rows, right_rows, removed, added }]) => [
    surface,
    ...[left_rows, right_rows, removed, added].map(count),
  ]);
  return [
    table(["Surface", left, right, "Removed", "Added"], surfaces),
    facts(["Schema", diff.schema_changed ? "changed" : "unchanged"], ...edgeChangeFacts(diff)),
    groupTable(diff.groups),
    ...(diff.schema_changed ? linesUnder("Schema", [diff.schema_diff.trimEnd()]) : []),
    ...diff.groups.flatMap((group) => linesUnder(groupTitle(group), ownLines(group))),
    ...Object.entries(PAIRS).flatMap(([only, title]) => {
      const rows = diff.groups.flatMap((group) => group.rows.filter((row) => row.only === only)).sort(bySite);
      return linesUnder(title, rows.map(withRow));
    }),
  ];
}

/** `- Editor.save (editor.ts:5) -> Store.save (store.ts:2)` */
function describeChangedRow({ change, from, to }: Row): string {
  const source = `${change === "removed" ? "-" : "+"} ${describePlace(from)}`;
  if (to === null) return source;
  const target = `-> ${describePlace(to)}`;
  // The target is often all that differs, so it must not be pushed out of view.
  return `${source}${source.length + target.length < LINE_WIDTH ? " " : "\n    "}${target}`;
}

function describePlace({ name, file, line }: Row["from"]): string {
  const shown = name.replace(/\s+/g, " ");
  if (file === null || (file === name && line === null)) return shown;
  return `${shown} (${placeText({ file, line })})`;
}

function groupTable(groups: Group[]): Block {
  const rows = groups.map(({ surface, language, kind, resolved_by, removed, added }) => [
    ...[surface, language, kind, resolved_by].map((part) => part ?? "-"),
    ...[removed, added].map(count),
  ]);
  return table(["Surface", "Language", "Kind", "Resolved by", "Removed", "Added"], rows);
}

function groupTitle({ surface, language, kind, resolved_by, removed, added }: Group): string {
  const name = [surface, language, kind, resolved_by].filter((part) => part !== null).join(" / ");
  return `${name}: ${count(removed)} removed, ${count(added)} added`;
}

function ownLines({ rows, removed, added }: Group): string[] {
  const omitted = removed + added - rows.length;
  const lines = rows.filter(({ only }) => only === undefined).map(withRow);
  return omitted > 0 && rows.length > 0 ? [...lines, `and ${count(omitted)} more`] : lines;
}

function withRow(row: Row): string {
  return `${describeChangedRow(row)}\n    ${row.row}`;
}

/** The halves of a pair can be in different groups. */
function bySite({ from: a, change }: Row, { from: b, change: other }: Row): number {
  return (
    (a.file ?? "").localeCompare(b.file ?? "", "en") ||
    (a.line ?? 0) - (b.line ?? 0) ||
    other.localeCompare(change, "en")
  );
}

export function edgeChangeFacts({ edge_changes }: Pick<StoredGraphDiff, "edge_changes">): [string, string][] {
  if (edge_changes === undefined) return [];
  const { removed, added, retargeted, relabelled } = edge_changes;
  const moved = `${count(retargeted)} moved to another target, ${count(relabelled)} only relabelled`;
  return [["Edges", `${count(removed)} removed, ${count(added)} added, ${moved}`]];
}
