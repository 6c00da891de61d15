import { expect, it } from "vitest";
import { renderHtml, renderMarkdown, renderTerminal } from "../src/index.js";
import { tableOfMeasures, withoutEmpty } from "../src/tidy.js";
import { equalShare } from "../src/views/comparison/faults.js";
import { largeComparison, results } from "./fixtures.js";

const large = largeComparison();
const released = results.find(({ name }) => name === "three-graphs-v1.json").result;

it("a page of 2,000 cases and 100,000 judged edges is under 5 MB, with a row for every case", async () => {
  const html = await renderHtml(large);
  expect(Buffer.byteLength(html)).toBeLessThan(5e6);
  expect(html.match(/data-has=/g)).toHaveLength(2000);
  expect(html).toContain("three-graphs shrink --repo");
});

it("Markdown has the worst cases in under 60 KB, and every case when asked", () => {
  const brief = renderMarkdown(large);
  expect(Buffer.byteLength(brief)).toBeLessThan(60_000);
  expect(brief.match(/<summary>Files that use/g)).toHaveLength(10);
  expect(brief).toContain("tool-0 100%, tool-1 0%");
  const whole = renderMarkdown(released, { all: true });
  expect(whole.match(/<summary>(Files that use|Trace|Changes since|Find) /g)).toHaveLength(
    released.truth.cases.filter(({ state }) => state === "scored").length,
  );
});

it("Markdown drops its last sections before it passes the limit", () => {
  const wordy = renderMarkdown({ ...large, findings: ["A finding. ".repeat(4500)] });
  expect([Buffer.byteLength(wordy) < 60_000, wordy.includes("A finding."), wordy.includes("--report-all")]).toEqual([
    true,
    true,
    true,
  ]);
});

it("the first screen has the table of jobs, and no interval", () => {
  const screen = renderTerminal(
    { ...large, caveats: [], conclusion: { tone: "good", text: "A verdict." } },
    { firstScreen: true },
  );
  expect(screen).toMatch(
    /Job +Use +tool-0 .*\n.*\nWhich files use this symbol\? \(impact\) [\s\S]*\nStored calls.* 50% +50% +50% +50% +50% +-\n/,
  );
  expect([screen.includes("["), screen.split("\n").length < 40]).toEqual([false, true]);
});

it("spells out how the cases ended, those not found included", () => {
  const result = structuredClone(released);
  Object.assign(Object.values(result.tools)[0].summary.impact, {
    n: 18,
    answered: 15,
    not_found: 2,
    ambiguous: 0,
    failed: 1,
    unsupported: 0,
  });
  expect(renderTerminal(result)).toContain("18 asked: 15 answered, 2 not found, 1 failed");
});

it("leaves out a column that repeats its neighbour, and a section that is empty", () => {
  expect(
    tableOfMeasures(
      ["Tool", "Soft", "Strict", "First"],
      [
        ["a", "1", "1", "1"],
        ["b", "2", "2", "0"],
      ],
    ).columns,
  ).toEqual(["Tool", "Soft", "First"]);
  const heading = { type: "heading", text: "Section" };
  const filled = { type: "paragraph", text: "Words" };
  const hollow = { type: "details", summary: "More", blocks: [{ type: "list", items: [] }] };
  expect(withoutEmpty([heading, hollow, heading, filled, heading])).toEqual([heading, filled]);
});

it("shares a limit so that short lists stay whole", () => {
  expect([equalShare([2, 50, 90], 42), equalShare([2, 50], 52)]).toEqual([20, Infinity]);
});

it("counts every file of a folder that a tool left behind", () => {
  const left_behind = { files: ["notes.txt", "~/.cache/ (227 files)"], processes: [] };
  const tools = Object.fromEntries(
    Object.entries(released.tools).map(([spec, tool]) => [spec, { ...tool, left_behind }]),
  );
  expect(renderMarkdown({ ...released, tools })).toContain("228 files");
});
