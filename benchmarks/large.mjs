import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { copyRepository, describeRepository, listRepositoryFiles } from "../packages/corpus-registry/dist/index.js";
import { resolveTool } from "../packages/tool-adapters/dist/index.js";
import { languageOf } from "../packages/truth-readers/dist/index.js";
import { against, coldCache } from "./support/cold-truth.mjs";

const LEAST_FILES = 10_000;
const HOOK = fileURLToPath(new URL("support/stages.cjs", import.meta.url));
const ROWS = [
  { work: "A large repository, peak memory of Plumbline's process", limit: 4000, unit: "MB" },
  { work: "A large repository, Plumbline's own CPU time", limit: 1, unit: "× the time in the tools" },
  { work: "A large repository, Plumbline's own CPU time against a tenth", limit: 12, unit: "×" },
];
/** Each stage of the profile, with the progress lines that begin it. */
const STAGES = {
  "reading source": /Reading source/,
  "beside the compilers": /Resolving names/,
  "mining and truth": /Mining|Reading the truth/,
  "beside the tools": /: (indexing|asking)/,
  "reading the graph": /reading its graph/,
  "scoring and reports": /Scoring/,
};

/** A default run with CodeGraph and ripgrep. `PLUMBLINE_LARGE` names a checkout of 10,000 source files or more. */
export default async function measure(harness) {
  const repo = process.env.PLUMBLINE_LARGE;
  const sources = repo ? (await listRepositoryFiles(repo)).filter((file) => languageOf(file) !== null) : [];
  if (sources.length < LEAST_FILES)
    return ROWS.map((row) => ({ ...row, measured: null, detail: "Set PLUMBLINE_LARGE to a large checkout." }));
  await resolveTool("codegraph");
  // Neighbours refer to each other, so the first tenth is more like a repository than every tenth file would be.
  const part = join(harness.scratch, "tenth");
  await copyRepository({ from: repo, to: part });
  for (const file of sources.slice(Math.ceil(sources.length / 10))) rmSync(join(part, file));
  const [tenth, whole] = [await profile(part, harness), await profile(repo, harness)];

  const { commit } = await describeRepository(repo);
  const seconds = (ms) => `${Math.round(ms / 1000)} s`;
  const stages = [...whole.stages].map(([name, { cpu_ms }]) => `${name} ${seconds(cpu_ms)}`).join(", ");
  const inTools = whole.stages.get("beside the tools");
  const own = against(whole.cpu_ms, inTools.wall_ms - inTools.cpu_ms);
  const about = `${sources.length.toLocaleString("en")} source files at \`${commit?.slice(0, 7)}\``;
  return [
    { ...ROWS[0], measured: whole.peak_mb, detail: `${about}. The whole run took ${seconds(whole.wall_ms)}.` },
    { ...ROWS[1], measured: own.measured, detail: `${own.detail} By stage: ${stages}.` },
    { ...ROWS[2], ...against(whole.cpu_ms, tenth.cpu_ms) },
  ];
}

async function profile(repo, { scratch, cli, time }) {
  const cache = coldCache(scratch);
  const [log, out] = [join(cache, "stages.json"), join(cache, "result.json")];
  const [node, bin] = cli("three-graphs");
  const flags = ["--repo", repo, "--tools", "codegraph", "--out", out, "--report-html", join(cache, "report.html")];
  const env = { PLUMBLINE_CACHE: cache, STAGES_FILE: log };
  const { wall_ms } = await time([node, "--require", HOOK, bin, ...flags], { env });
  const { tools, caveats } = JSON.parse(readFileSync(out, "utf8"));
  const fault = caveats.find(({ code }) => code === "resolver_fallback")?.message;
  if (fault || tools.codegraph.index.status !== "indexed") throw new Error(fault ?? tools.codegraph.index.message);

  const { marks, peak_kb } = JSON.parse(readFileSync(log, "utf8"));
  const stages = new Map(Object.keys(STAGES).map((name) => [name, { wall_ms: 0, cpu_ms: 0 }]));
  let [stage] = stages.values();
  let last = { wall_ms: 0, cpu_ms: 0 };
  for (const mark of marks) {
    for (const key of ["wall_ms", "cpu_ms"]) stage[key] += mark[key] - last[key];
    stage = stages.get(Object.keys(STAGES).find((name) => STAGES[name].test(mark.line))) ?? stage;
    last = mark;
  }
  return { wall_ms, cpu_ms: last.cpu_ms, peak_mb: (peak_kb * 1024) / 1e6, stages };
}
