import { resultSchemas } from "@plumbline/results";
import { parseHTML } from "linkedom";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { formatOfPath, render, renderHtml, renderMarkdown, renderTerminal } from "../src/index.js";
import { MARKUP, results, withMarkup } from "./fixtures.js";

const dom = (html) => parseHTML(html).document;
const tags = (document) => new Set([...document.querySelectorAll("body *")].map(({ localName }) => localName));
const markdownDom = (result) => dom(`<html><body>${marked.parse(renderMarkdown(result))}</body></html>`);
const words = (text) => text.replace(/\s+/g, " ");

describe.each(results)("$name", ({ result }) => {
  const schema = resultSchemas.find(({ shape }) => shape.kind.value === result.kind);

  it("shows the verdict first and every caveat, in each format", async () => {
    const texts = [
      renderTerminal(result),
      markdownDom(result).body.textContent,
      dom(await renderHtml(result)).querySelector("main").textContent,
    ];
    for (const text of texts) {
      expect(words(text.trim().split("\n").slice(1).join(" ")).trim().startsWith(words(result.conclusion.text))).toBe(
        true,
      );
      for (const { message } of result.caveats) expect(words(text)).toContain(words(message));
      expect(text).not.toMatch(/\bNaN\b|\[object |\bundefined\b/);
    }
  });

  it("links only to cases that are in the page", async () => {
    const document = dom(await renderHtml(result));
    const broken = [...document.querySelectorAll("a")]
      .map((link) => link.getAttribute("href"))
      .filter((href) => !document.getElementById(href.slice(1)));
    expect(broken).toEqual([]);
  });

  it("keeps foreign text as text", async () => {
    const hostile = withMarkup(result, schema);
    expect(hostile.conclusion.text).toContain(MARKUP);
    const page = dom(await renderHtml(hostile));
    expect([page.querySelectorAll("img").length, page.querySelectorAll("script").length]).toEqual([0, 1]);
    const markdown = markdownDom(hostile);
    expect([...tags(markdown)].filter((tag) => ["img", "script", "a", "em"].includes(tag))).toEqual([]);
    expect(markdown.querySelectorAll("h1")).toHaveLength(1);
    expect(markdown.querySelector("strong").textContent).toContain("| [a](b) **c** `d`");
    expect(renderTerminal(hostile)).not.toContain("\u001b");
  });
});

const stored = (name) => results.find((each) => each.name === name).result;

it("gives an empty list no heading, which would stand over the next table", () => {
  const check = stored("check-v1.json");
  const withUnused = (unused) => renderMarkdown({ ...check, accept: { ...check.accept, unused } });
  expect(withUnused(["drift rename-file"])).toContain("## Accepted losses that did not occur");
  expect(withUnused([])).not.toContain("Accepted losses that did not occur");

  const truth = stored("truth-v2.json");
  const scored = truth.cases.filter(({ state }) => state === "scored");
  const stale = { id: "gone", kind: "impact", case: {}, state: "stale", reason: "It is not declared." };
  expect(renderMarkdown({ ...truth, cases: [...scored, stale] })).toContain("## Not scored");
  expect(renderMarkdown({ ...truth, cases: scored })).not.toContain("Not scored");
});

it("says whether an evaluation counted files or functions", () => {
  const evaluation = stored("evaluation-v1.json");
  expect(renderMarkdown({ ...evaluation, caller_unit: undefined })).toContain("| Expected files |");
  expect(renderMarkdown({ ...evaluation, caller_unit: "function" })).toContain("| Expected functions |");
});

it("picks a format by extension", async () => {
  expect(await render(results[0].result, formatOfPath("A.MD"))).toMatch(/^# /);
  expect(() => formatOfPath("report.pdf")).toThrow("--format");
});
