import type { ScoredTruthCase, Truth } from "@plumbline/results";
import type { Block, Cell, View } from "../../document.js";
import { shortened } from "../../format.js";
import { commandLine } from "../sampling/command-line.js";
import { languageBlocks } from "./languages.js";

const MAX_CELL_WIDTH = 80;

export function truthView(truth: Truth): View {
  const { corpus, commit, content_hash, seed, case_files, cases, kinds } = truth;
  const given = [case_files.blast, case_files.cases].filter((file) => file !== null).join(", ");
  const facts: Block = {
    type: "facts",
    facts: [
      ["Repository", corpus],
      ["Commit", commit?.slice(0, 12) ?? "none"],
      ["Content", content_hash.slice(0, 12)],
      ["Cases", seed === null ? given || "none" : `mined with seed ${seed}`],
    ],
  };
  const casesOf = (name: string): ScoredTruthCase[] =>
    cases.flatMap((each) => (each.state === "scored" && each.kind === name ? each : []));
  const stale = cases.flatMap((each): Cell[][] =>
    each.state === "stale" ? [[each.id, { text: each.reason, tone: "unclear" }]] : [],
  );
  return {
    title: "Truth",
    blocks: [
      facts,
      ...languageBlocks(truth.languages),
      ...kinds.flatMap(({ name, not_measured }): Block[] => [
        { type: "heading", text: name.replace(/^./, (first) => first.toUpperCase()) },
        { type: "table", columns: ["Case", "Name", "Answer"], rows: casesOf(name).map(caseRow) },
        { type: "paragraph", text: not_measured?.reason ?? "" },
        { type: "code", text: commandLine(not_measured?.command ?? []) },
      ]),
      { type: "heading", text: "Not scored" },
      { type: "table", columns: ["Case", "Why"], rows: stale },
      ...kinds.flatMap(({ name, lists }) => casesOf(name).map((each) => caseDetails(each, lists))),
    ],
  };
}

function caseRow({ id, title, summary, shared_name }: ScoredTruthCase): Cell[] {
  return [
    { text: shortened(title, MAX_CELL_WIDTH), link: id },
    shared_name === undefined ? "-" : shared_name ? "shared" : "unique",
    shortened(summary, MAX_CELL_WIDTH),
  ];
}

/** A case's whole expected answer, folded. */
function caseDetails(found: ScoredTruthCase, lists: Record<string, string>): Block {
  const blocks = Object.entries(lists).flatMap(([key, text]): Block[] => {
    const items = itemsOf(found[key]);
    if (items.length === 0) return [];
    return [
      { type: "paragraph", text },
      { type: "list", items },
    ];
  });
  const head: Block[] = [
    { type: "code", text: JSON.stringify(found.case) },
    { type: "paragraph", text: found.summary },
  ];
  return { type: "details", id: found.id, summary: found.title, blocks: [...head, ...blocks] };
}

/** A list holds names or chains of names, and a record holds names by file. */
function itemsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((item) => [item].flat().join(" → "));
  return Object.entries(value ?? {}).map(([file, names]) => `${file}: ${[names].flat().join(", ")}`);
}
