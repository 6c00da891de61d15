import { commandLine, type ScoredTruthCase, shortened, type Truth } from "@plumbline/results";
import { code, details, facts, list, paragraph, table } from "../../blocks.js";
import type { Block, Cell, View } from "../../document.js";
import { section } from "../../tidy.js";
import { languageBlocks } from "./languages.js";

const MAX_CELL_WIDTH = 80;

export function truthView(truth: Truth): View {
  const { corpus, commit, content_hash, seed, case_files, cases, kinds } = truth;
  const given = [case_files.blast, case_files.cases].filter((file) => file !== null).join(", ");
  const about = facts(
    ["Repository", corpus],
    ["Commit", commit?.slice(0, 12) ?? "none"],
    ["Content", content_hash.slice(0, 12)],
    ["Cases", seed === null ? given || "none" : `mined with seed ${seed}`],
  );
  const casesOf = (name: string): ScoredTruthCase[] =>
    cases.flatMap((each) => (each.state === "scored" && each.kind === name ? each : []));
  const stale = cases.flatMap((each): Cell[][] =>
    each.state === "stale" ? [[each.id, { text: each.reason, tone: "unclear" }]] : [],
  );
  return {
    title: "Truth",
    blocks: [
      about,
      ...languageBlocks(truth.languages),
      ...kinds.flatMap(({ name, not_measured }) =>
        section(
          name.replace(/^./, (first) => first.toUpperCase()),
          table(["Case", "Name", "Answer"], casesOf(name).map(caseRow)),
          paragraph(not_measured?.reason ?? ""),
          code(commandLine(not_measured?.command ?? [])),
        ),
      ),
      ...section("Not scored", table(["Case", "Why"], stale)),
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
  const blocks = Object.entries(lists).flatMap(([key, label]) => {
    const items = itemsOf(found[key]);
    return items.length > 0 ? [paragraph(label), list(items)] : [];
  });
  return details(found.title, [code(JSON.stringify(found.case)), paragraph(found.summary), ...blocks], found.id);
}

/** A list holds names or chains of names, and a record holds names by file. */
function itemsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((item) => [item].flat().join(" → "));
  return Object.entries(value ?? {}).map(([file, names]) => `${file}: ${[names].flat().join(", ")}`);
}
