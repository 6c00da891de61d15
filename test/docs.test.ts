import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { execa } from "execa";
import { parse } from "shell-quote";
import { afterAll, describe, expect, it } from "vitest";
import { program as bench } from "../apps/bench/dist/program.js";
import { program as threeGraphs } from "../apps/three-graphs/dist/program.js";
import { checkCommandLine } from "../packages/command-line/dist/index.js";
import { commandsPage, pageOf } from "../scripts/commands-page.mjs";
import { figuresPage } from "../scripts/figures.mjs";
import { glossaryPage } from "../scripts/glossary-page.mjs";
import { scoreboardFiles } from "../scripts/scoreboard-page.mjs";
import { root, workspacePackages } from "../scripts/workspace.mjs";
import { codeBlocks, commandLines } from "./markdown.js";

const packages = workspacePackages();
const pages = [
  join(root, "README.md"),
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(root, "docs", name)),
  ...packages.map(({ dir }) => join(dir, "README.md")),
].map((path) => ({ path, name: relative(root, path), text: readFileSync(path, "utf8") }));

const programs = { bench, "three-graphs": threeGraphs };
const check = ([name, ...args]) => checkCommandLine(programs[name], args);

const project = mkdtempSync(join(tmpdir(), "docs-"));
afterAll(() => rmSync(project, { recursive: true }));
mkdirSync(join(project, "node_modules/@plumbline"), { recursive: true });
for (const { dir, manifest } of packages) symlinkSync(dir, join(project, "node_modules", manifest.name), "junction");

describe.each(pages)("$name", ({ path, text }) => {
  it("links to files and headings that exist", () => {
    const prose = text.replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, heading]) => {
      const target = file === "" ? path : join(dirname(path), file);
      if (!existsSync(target) || !heading) return !existsSync(target);
      const headings = [...readFileSync(target, "utf8").matchAll(/^#+ (.*)/gm)];
      return !headings.some(
        ([, title]) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-") === heading,
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  for (const argv of commandLines(text))
    it(`accepts ${argv.join(" ")}`, () => expect(check(argv)).resolves.toBeUndefined());

  for (const [index, code] of codeBlocks(text, "js").entries()) {
    it(`runs example ${index + 1}`, async () => {
      const cwd = mkdtempSync(join(project, "example-"));
      writeFileSync(join(cwd, "example.mjs"), code);
      const { exitCode, stderr } = await execa(process.execPath, ["example.mjs"], { cwd, reject: false });
      expect(exitCode, stderr).toBe(0);
    });
  }
});

describe.each(
  Object.values(programs).flatMap(({ name, commands }) =>
    commands.map((entry) => ({ ...entry, title: `${name} ${entry.name}` })),
  ),
)("$title", ({ load, title }) => {
  it("has examples that parse, and is shown on the page that the index names", async () => {
    const { examples = [] } = (await load()).default;
    expect(examples.length).toBeGreaterThan(0);
    for (const [line] of examples) await check(parse(line).map((word) => word.pattern ?? word));
    const shown = commandLines(readFileSync(join(root, "docs", `${pageOf(title)}.md`), "utf8"));
    expect(shown.some((argv) => argv.join(" ").startsWith(title))).toBe(true);
  });
});

it("would catch a wrong flag", () =>
  expect(check(["bench", "render", "a", "--fromat", "html"])).rejects.toThrow("--fromat"));

it("every library's README has an example", () => {
  const without = packages.filter(
    ({ dir, manifest }) => !manifest.bin && codeBlocks(readFileSync(join(dir, "README.md"), "utf8"), "js").length === 0,
  );
  expect(without.map(({ manifest }) => manifest.name)).toEqual([]);
});

it("a library's examples import no other library, since it may be installed alone", () => {
  const strays = packages.flatMap(({ dir, manifest }) =>
    codeBlocks(readFileSync(join(dir, "README.md"), "utf8"), "js")
      .flatMap((code) => code.match(/@plumbline\/[\w-]+(?=["/])/g) ?? [])
      .filter((name) => name !== manifest.name),
  );
  expect(strays).toEqual([]);
});

it("the figures are those of the stored results (npm run generate)", async () => {
  expect(readFileSync(join(root, "docs/figures.md"), "utf8")).toBe(await figuresPage());
});

it("the glossary is that of the reports (npm run generate)", () => {
  expect(readFileSync(join(root, "docs/glossary.md"), "utf8")).toBe(glossaryPage());
});

it("the index of commands is that of the programs (npm run generate)", () => {
  expect(readFileSync(join(root, "docs/commands.md"), "utf8")).toBe(commandsPage());
});

it("the scoreboard's page and the README's table are those of the stored result (npm run generate)", async () => {
  for (const [path, text] of await scoreboardFiles()) expect(readFileSync(join(root, path), "utf8")).toBe(text);
});
