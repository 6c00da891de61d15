import { type CheckResult, counted } from "@plumbline/results";
import { code, details, list, paragraph } from "./blocks.js";
import type { Block } from "./document.js";
import { drawBlock, inline } from "./markdown.js";
import { withoutEmpty } from "./tidy.js";
import { acceptListing, beforeAndAfter, checkTable, gateRow, listingsOf, tooManyToShow } from "./views/gate/check.js";
import { type Listing, listingText } from "./views/graphs/judged.js";

/** The first line of every comment, by which the Action finds the one to update. */
const MARKER = "<!-- plumbline check -->";
/** GitHub takes 65,536 characters. Bytes are never fewer. */
const MAX_BYTES = 60_000;
const MAX_LINE_LENGTH = 240;
const OPEN_LOSSES = 4;
const OPEN_SCORES = 6;

/** A pull request comment: the verdict, a row for each gate and the first losses, with all else folded. */
export function renderComment(result: CheckResult): string {
  const start = `${MARKER}\n${mentionNobody(`### ${inline(result.conclusion.text)}`)}`;
  let text = "";
  // The lines to accept are whole or absent, so the other lists shrink first. At a limit of 0, nothing can grow.
  for (const withLines of [true, false]) {
    for (const limit of withLines ? [64, 16, 4] : [64, 16, 4, 1, 0]) {
      text = `${[start, ...withoutEmpty(blocksOf(result, limit, withLines)).map(draw)].join("\n\n")}\n`;
      if (Buffer.byteLength(text) <= MAX_BYTES) return text;
    }
  }
  return text;
}

function blocksOf(result: CheckResult, limit: number, withLines: boolean): Block[] {
  const { baseline, candidate, settings, checks, caveats } = result;
  // A command is for copying, so it is not cut.
  const entries = (listing: Listing, most: number): Block =>
    code(listingText(listing, most).replace(/^(?! +\$ three-graphs ).+/gm, cut));
  const fold = (summary: string, blocks: Block[]): Block => details(cut(summary), blocks);
  const listings = listingsOf(result);
  const open = listings.filter(({ loss }) => loss).slice(0, 2);
  const share = Math.min(limit, open.length > 1 ? OPEN_LOSSES - 1 : OPEN_LOSSES);
  const folded = listings.filter((listing) => !open.includes(listing) || listing.total > share).slice(0, limit);
  const on = settings.corpora.length > 0 ? ` on ${settings.corpora.join(", ")}` : "";
  const accept = acceptListing(result);
  const cutTable = (table: Block): Block =>
    table.type === "table"
      ? { ...table, rows: table.rows.map((row) => row.map((cell) => (typeof cell === "string" ? cut(cell) : cell))) }
      : table;
  const folds = folded.map((listing) => fold(listing.title, [entries(listing, limit)]));
  return [
    paragraph(cut(`Plumbline checked ${candidate.spec} against ${baseline.spec}${on}.`)),
    cutTable(beforeAndAfter(result, OPEN_SCORES)),
    cutTable(checkTable(settings.gates.flatMap((gate) => gateRow(checks, gate)))),
    ...open.flatMap((listing): Block[] => [
      paragraph(cut(`${listing.title}. ${listing.pattern ?? ""}`)),
      entries(listing, share),
    ]),
    ...(folds.length > 6 ? [fold("What else came and went", folds)] : folds),
    withLines
      ? fold(accept.title, [code(listingText(accept))])
      : paragraph(accept.total > 0 ? tooManyToShow(result) : ""),
    fold(`${counted(checks.length, "check")} and ${counted(caveats.length, "caveat")}`, [
      cutTable(checkTable(checks.slice(0, limit))),
      list(caveats.slice(0, limit).map(({ message }) => cut(message))),
    ]),
  ];
}

function draw(block: Block): string {
  if (block.type === "code") return drawBlock(block);
  if (block.type !== "details") return mentionNobody(drawBlock(block));
  const [opening] = drawBlock({ ...block, blocks: [] }).split("\n");
  return [mentionNobody(opening ?? ""), ...block.blocks.map(draw).filter(Boolean), "</details>"].join("\n\n");
}

/** Outside code, GitHub links @name, #12 and GH-12 whatever escapes them. A zero-width space stops that. */
function mentionNobody(markdown: string): string {
  return markdown.replace(/@(?!\d+\.\d)|(?<!&)#(?=\d)|\bGH-(?=\d)/gi, "$&&#8203;");
}

function cut(text: string): string {
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
