import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, it, vi } from "vitest";
import { isRunning, openShop } from "../../../packages/comparison/test/shop.js";
import { threeGraphsIn } from "../../../test/commands.js";

const shop = openShop();
const bin = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const cli = (line: string) => threeGraphsIn(shop.root, ...line.split(" "));
const read = (file: string) => JSON.parse(readFileSync(join(shop.root, file), "utf8"));
const IMPACT = "--repo acme-bank --blast blast.jsonl --basis name --suites impact";
const ALONE = `${IMPACT} --no-baseline`;
for (const behaviour of ["honest", "worse", "hang", "unindexed"]) shop.tool(behaviour);

it("runs without a command, then rescores, and gates on a delta", async () => {
  const old = await cli(`${ALONE} --tools exec:./honest.mjs --out old.json --report-md old.md`);
  expect([old.status, old.stdout]).toEqual([0, expect.stringContaining("only exec:./honest.mjs was scored")]);
  const { suites, cases, case_files } = read("old.json");
  expect([suites, cases, case_files]).toEqual([
    ["impact"],
    { blast: 3, impact: 3 },
    { cases: null, blast: "blast.jsonl" },
  ]);
  expect(JSON.parse((await cli("rescore old.json --json")).stdout)).toEqual(read("old.json"));

  await cli(`run ${IMPACT} --tools exec:./worse.mjs --out new.json`);
  const fell = await cli("delta old.json new.json");
  expect([fell.status, fell.stdout]).toEqual([1, expect.stringContaining("1 narrow case fell")]);
  expect((await cli("delta new.json old.json")).status).toBe(0);

  shop.write("other.json", JSON.stringify({ ...read("new.json"), scorer_version: 0 }));
  const refused = await cli("delta old.json other.json");
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("scorer")]);
});

it("mines its own cases, and takes them again from a truth file", async () => {
  const mined = "--repo acme-bank --basis name --impact-cases 2 --trace-cases 0 --changes-cases 0 --suites blast";
  const first = JSON.parse((await cli(`${mined} --tools ripgrep --json`)).stdout);
  expect(first.tools.ripgrep.summary.impact).toMatchObject({ n: 2, recall_mean: 1 });
  shop.write("truth.json", JSON.stringify(first.truth));
  const again = JSON.parse((await cli("--repo acme-bank --truth truth.json --tools ripgrep --json")).stdout);
  expect(again.truth.cases).toEqual(first.truth.cases);
});

it("runs pinned corpora, reuses the results that it has, and pools them as `pool` does", async () => {
  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: shop.repo, encoding: "utf8" }).trim();
  const pin = { language: "TypeScript", url: shop.repo, tag: null, commit, subdir: "src", query: "Vault" };
  shop.write(
    "registry.json",
    JSON.stringify({
      corpora: [
        { ...pin, name: "bank" },
        { ...pin, name: "lost", subdir: "lib" },
      ],
    }),
  );
  const line =
    "run --registry registry.json --tools ripgrep --suites impact --aggregates-only --out-dir kept --json --corpora";
  const first = await cli(`${line} lost,bank`);
  expect([first.status, JSON.parse(first.stdout).caveats[0].code]).toEqual([2, "corpus_failed"]);
  const { when } = read("kept/bank.json");
  const again = await cli(`${line} bank`);
  expect([again.status, read("kept/bank.json").when]).toEqual([0, when]);
  const { languages } = JSON.parse((await cli("pool kept/bank.json --json")).stdout);
  expect(languages).toMatchObject([{ language: "typescript", repositories: ["bank"] }]);
  expect(JSON.parse(again.stdout).languages).toEqual(languages);
  // Id families change the ranks of a search, so a result without them is not reused.
  await cli(`${line} bank --id-families FR`);
  expect(read("kept/bank.json").when).not.toBe(when);
});

it.each([
  ["--tools ripgrep", /Give --repo/],
  ["--repo acme-bank --cases cases.jsonl --suites trace --tools ripgrep", /no trace case/],
  ["--repo acme-bank --truth truth.json --basis name", /leave out --truth/],
  [`${IMPACT} --tools nothing-like-it`, /nothing-like-it/],
])("refuses %s", async (line, message) => {
  const { status, stderr } = await cli(`${line} --out never.json`);
  expect([status, stderr, existsSync(join(shop.root, "never.json"))]).toEqual([
    2,
    expect.stringMatching(message),
    false,
  ]);
});

it("exits 2, with the result written, when failures leave nothing measured", async () => {
  const { status } = await cli(`${ALONE} --tools exec:./unindexed.mjs --out failed.json`);
  expect([status, read("failed.json").conclusion.tone]).toEqual([2, "bad"]);
});

it("adds ripgrep to every comparison, and lets it hide neither a failure nor a regression", async () => {
  const exits = [];
  for (const name of ["honest", "worse", "unindexed"])
    exits.push((await cli(`${IMPACT} --tools exec:./${name}.mjs --out ${name}.json`)).status);
  expect([exits, Object.keys(read("honest.json").tools)]).toEqual([
    [0, 0, 2],
    ["exec:./honest.mjs", "ripgrep"],
  ]);
  expect((await cli("delta honest.json worse.json")).status).toBe(1);
});

it("ends cleanly on Ctrl-C, and leaves an earlier result whole", async () => {
  const scratch = join(shop.root, "scratch");
  mkdirSync(scratch);
  shop.write("kept.json", "[1]");
  const run = execa(process.execPath, [bin, ...`${IMPACT} --tools exec:./hang.mjs --out kept.json`.split(" ")], {
    cwd: shop.root,
    env: { TMPDIR: scratch },
    reject: false,
  });
  await vi.waitFor(() => shop.lines("hang.mjs.pids"), { timeout: 60_000 });
  run.kill("SIGINT");
  expect((await run).exitCode).not.toBe(0);
  expect([read("kept.json"), readdirSync(scratch)]).toEqual([[1], []]);
  expect(shop.lines("hang.mjs.pids").filter(isRunning)).toEqual([]);
});
