import { createHash } from "node:crypto";
import { counted, type StoredResult } from "@plumbline/results";
import { details, facts } from "../blocks.js";
import { caveatBlocks } from "../cells.js";
import type { RenderOptions } from "../document.js";
import { termsIn } from "../glossary.js";
import { viewOf } from "../views/index.js";
import { drawBlocks } from "./blocks.js";
import { escapeHtml } from "./escape.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

/** One file that needs no network. Its policy forbids every request, and every script but its own. */
export async function renderHtml(result: StoredResult, { all }: RenderOptions = {}): Promise<string> {
  // The plotting library is slow to load, and the other formats do without it.
  const { drawChart } = await import("./charts.js");
  const { title, blocks } = viewOf(result, all ? "all" : "page");
  const { conclusion, caveats, when } = result;
  const scriptHash = createHash("sha256").update(SCRIPT).digest("base64");
  const caveatLink = `<a href="#caveats">${counted(caveats.length, "caveat")}</a>`;
  const body = drawBlocks(blocks, drawChart);
  const notes = drawBlocks(caveatBlocks(result), drawChart);
  const terms = termsIn(`${conclusion.text} ${body} ${notes}`.replace(/<[^>]*>/g, " "));
  const glossary = [details("What the terms mean", [facts(...terms)], "terms")];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<meta name="generator" content="Plumbline">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escapeHtml(title)}</h1>
<p class="verdict ${conclusion.tone}">${escapeHtml(conclusion.text)}</p>
<p class="byline">Plumbline · ${escapeHtml(when)}${caveats.length > 0 ? ` · ${caveatLink}` : ""}</p>
${terms.length > 0 ? drawBlocks(glossary, drawChart) : ""}
${body}
<section id="caveats" tabindex="-1">${notes}</section>
</main>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
