import type { Caveat, ComparisonRow } from "@plumbline/results";
import { suiteNamed } from "../suites/index.js";
import { allItems } from "../suites/suite.js";
import { isReply } from "./tally.js";

/** Patterns across a suite that explain a score better than the score does. Each message follows the tool's name. */
export function suspicionsOf(suite: string, all: ComparisonRow[]): Caveat[] {
  const rows = all.filter(isReply);
  const found = (code: string, message: string): Caveat[] => [{ code, message }];
  if (rows.every((row) => allItems(row).length === 0)) {
    // Silence is right where there is no path, and no dependent.
    return rows.every(({ score }) => score === 1) ? [] : found("says_nothing", `named nothing for any ${suite} case.`);
  }
  if (rows.every(onlyEchoes)) return found("echoes_question", `gave back only the question in every ${suite} case.`);
  const own = suiteNamed(suite).suspicions?.(rows);
  if (own) return own;
  if (rows.some(missesByPrefix) && rows.every(({ missing }) => missing.length > 0)) {
    return found("path_prefix", `names the right ${suite} files under another folder. Try --strip-prefix.`);
  }
  return ignoresQuestion(rows) ? found("same_answer", `listed the same files for every ${suite} case.`) : [];
}

function onlyEchoes(row: ComparisonRow): boolean {
  if (row.score === 1 && row.items.length > 0) return false;
  const asked = Object.values(row.question).join(" ");
  return allItems(row).every(
    ({ file, symbol = "", line }) => asked.includes(file) && asked.includes(symbol) && !(line && !symbol),
  );
}

function missesByPrefix({ missing: [wanted], extra }: ComparisonRow): boolean {
  return wanted?.includes("/") === true && extra.some((file) => file.endsWith(`/${wanted}`));
}

function ignoresQuestion(rows: ComparisonRow[]): boolean {
  // A tool may leave out the file that it was asked about.
  const askedAbout = new Set(rows.map(({ question }) => question.file));
  const answers = rows.map(({ items }) =>
    [...new Set(items.map(({ file }) => file))].filter((file) => !askedAbout.has(file)).join("\n"),
  );
  return (
    rows.length > 1 && new Set(answers).size === 1 && answers[0] !== "" && rows.some(({ extra }) => extra.length > 0)
  );
}
