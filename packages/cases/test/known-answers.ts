import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { buildTruth } from "../src/index.js";
import "./project.js";

const folder = fileURLToPath(new URL("fixtures/truth-cases", import.meta.url));

/** The trees that need a compiler besides the bundled one, and the rest. */
const needsCompiler = (name) => /^(go|java|kotlin|python|rust|c|cpp|csharp|construct)-/.test(name);
export const TREES = {
  live: readdirSync(folder).filter(needsCompiler),
  bundled: readdirSync(folder).filter((name) => !needsCompiler(name)),
};

/** Holds the truth of a tree against its `expected.json`. A file in `may_be_related` may be expected or related. */
export async function expectKnownAnswers(name) {
  const known = JSON.parse(readFileSync(join(folder, name, "expected.json"), "utf8")).cases;
  const { cases } = await buildTruth({ repo: join(folder, name, "repo"), blast: join(folder, name, "blast.jsonl") });
  const answers = cases.map((found, at) => {
    if (found.state !== "scored") return found;
    if (found.kind === "trace") return { chain: found.chain };
    const excused = found.related_files.filter((file) => known[at].may_be_related?.includes(file));
    return { files: [...found.files, ...excused].sort() };
  });
  expect(answers).toEqual(known.map(({ may_be_related: _, ...answer }) => answer));
}
