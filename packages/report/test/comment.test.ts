import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { renderComment } from "../src/index.js";

const fixture = () =>
  JSON.parse(readFileSync(new URL("../../results/test/fixtures/check-v1.json", import.meta.url), "utf8"));
const outsideCode = (text) => text.replace(/^(`{3,})text\n.*?\n\1$/gms, "");
const onScreen = (text) => text.slice(0, text.indexOf("<details>")).split("\n").length;

test("a comment opens with the verdict and the losses, and folds the rest", () => {
  const comment = renderComment(fixture());
  expect(comment).toMatch(
    /^<!-- plumbline check -->\n### The candidate fails.*pay calls settle.*1 control broken.*<details><summary>1 false edge removed/s,
  );
  expect(onScreen(comment)).toBeLessThan(45);
});

test("however much changed, it fits the screen and GitHub's limit, and foreign text mentions nobody", () => {
  const foreign = `@octocat @org/team #12 GH-3 </details><img src=x> \n\`\`\`\n[a](b) ${"語".repeat(500)}`;
  const result = fixture();
  const [graph] = result.graphs;
  const edge = {
    ...graph.judged.edges[0],
    source: foreign.replaceAll("\n", ""),
    to: { file: foreign, name: foreign, line: 1 },
  };
  const judged = { ...graph.judged, true_lost: 500, edges: Array(70).fill(edge) };
  Object.assign(result, {
    graphs: Array(10).fill({ corpus: foreign, judged }),
    checks: Array(200).fill({ gate: "graph", name: foreign, outcome: "fail", because: foreign }),
    caveats: Array(200).fill({ code: "x", message: foreign }),
    accept: { missing: Array(5000).fill(foreign), unused: [] },
    candidate: { spec: foreign },
    settings: { ...result.settings, corpora: Array(40).fill(foreign) },
  });
  const comment = renderComment(result);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  expect(onScreen(comment)).toBeLessThan(45);
  expect(outsideCode(comment)).toContain("octocat");
  expect(outsideCode(comment)).not.toMatch(/@o|#12|GH-3|<img/);
  expect(outsideCode(comment).match(/<details>/g)).toHaveLength(outsideCode(comment).match(/<\/details>/g).length);
});

test("the lines to accept are all there, or else none is and the comment says how to get them", () => {
  const withLines = (length) => {
    const missing = Array.from({ length }, (_, at) => `lost src/a.ts:caller${at} -> src/b.ts:callee`);
    return renderComment({ ...fixture(), accept: { missing, unused: [] } });
  };
  expect(withLines(500).match(/^lost src/gm)).toHaveLength(500);
  expect(withLines(5000)).not.toContain("lost src");
  expect(withLines(5000)).toContain("add 5,000 lines to the --accept file");
});
