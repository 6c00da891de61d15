import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readUses } from "@plumbline/cases";
import { afterAll, expect } from "vitest";
import { judgeCalls } from "../src/index.js";

const scratch = mkdtempSync(join(tmpdir(), "verdicts-"));
afterAll(() => rmSync(scratch, { recursive: true }));

export function tree(files) {
  const root = mkdtempSync(join(scratch, "tree-"));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

/**
 * Judges each edge alone. An edge is `from > to`, with `@line` for its site. An end is a file, `Type.name`, a name,
 * `file:name`, or `file:name:line`, which need be no declaration. A verdict may go on with its cause, and begin with its kind.
 */
export async function expectVerdicts(files, expected, folder = "") {
  const uses = await readUses({ repo: join(tree(files), folder) });
  expect(uses.languages.map(({ fallback }) => fallback)).toEqual(uses.languages.map(() => null));
  const end = (label) => {
    if (uses.files.some(({ file }) => file === label)) return { file: label, name: label, line: 1, is_file: true };
    const [file, name, line] = label.split(":");
    if (line) return { file, name, line: Number(line), is_file: false };
    const labels = (each) => [each.name, `${each.container}.${each.name}`, `${each.file}:${each.name}`];
    const found = uses.declarations.find((each) => labels(each).includes(label));
    expect(found, label).toBeDefined();
    return { file: found.file, name: found.name, line: found.line, is_file: false };
  };
  const verdicts = {};
  for (const [written, wanted] of Object.entries(expected)) {
    const [from, to, site] = written.split(/ > | @/);
    const edge = { from: end(from), to: end(to), kind: "calls", site: site && { line: Number(site) } };
    for await (const { verdict, cause, kind } of judgeCalls(uses, [edge])) {
      if (verdict === "missing") continue;
      verdicts[written] = [`${verdict} ${cause}`, `${kind} ${verdict}`].includes(wanted) ? wanted : verdict;
    }
  }
  expect(verdicts).toEqual(expected);
}
