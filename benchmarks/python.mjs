import { cpSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { install } from "../packages/installer/dist/index.js";
import { median } from "../packages/stats/dist/index.js";
import { installResolvers, resolverStates } from "../packages/truth-readers/dist/index.js";
import { against, coldCache } from "./support/cold-truth.mjs";

const ROUNDS = 5;
const COST = { work: "`edges` on Django 3.2's Python files with nothing cached, CPU", limit: 8, unit: "× ty check" };
const CALLS = { work: "The calls that release 1aec05d lists there", limit: 1, unit: "× those listed now" };

/** `PLUMBLINE_DJANGO` names a folder that holds the package `django`, and `PLUMBLINE_RELEASE` a built checkout of that release. */
export default async function measure({ scratch, cli, time }) {
  const { PLUMBLINE_DJANGO: django, PLUMBLINE_RELEASE: release } = process.env;
  if (!django || !release)
    return [COST, CALLS].map((row) => ({
      ...row,
      measured: null,
      detail: "Set PLUMBLINE_DJANGO and PLUMBLINE_RELEASE.",
    }));
  // The admin site's scripts are work for another compiler, and `ty check` does not read them.
  const repo = join(scratch, "django");
  const filter = (path) => path.endsWith(".py") || statSync(path).isDirectory();
  cpSync(join(django, "django"), join(repo, "django"), { recursive: true, filter });
  await installResolvers();
  const [{ version }] = await resolverStates({ languages: ["python"] });
  const ty = await install({ name: "ty", pypi: "ty", standalone: true }, { version: version.split(" ")[0] });
  const out = join(scratch, "edges.jsonl");
  async function edges(program) {
    const env = { PLUMBLINE_CACHE: coldCache(scratch) };
    const { cpu_ms } = await time([...program, "edges", "--repo", repo, "--out", out], { env });
    return { cpu_ms, calls: readFileSync(out, "utf8").trim().split("\n").length };
  }

  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    ours.push(await edges(cli("three-graphs")));
    theirs.push(await time([ty.program, "check", "--output-format=concise"], { cwd: repo, codes: [1] }));
  }
  const [now, before] = [ours[0], await edges([process.execPath, join(release, "apps/three-graphs/dist/bin.js")])];
  const counts = [before, now].map(({ calls }) => calls.toLocaleString("en")).join(" against ");
  return [
    { ...COST, ...against(...[ours, theirs].map((runs) => median(runs.map(({ cpu_ms }) => cpu_ms)))) },
    { ...CALLS, measured: before.calls / now.calls, detail: `${counts}.` },
  ];
}
