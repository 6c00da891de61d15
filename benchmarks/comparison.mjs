import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listCorpora } from "../packages/corpus-registry/dist/index.js";
import { cacheDir } from "../packages/safe-files/dist/index.js";
import { resolveTools } from "../packages/tool-adapters/dist/index.js";

const AGAINST_RELEASE = { work: "A default run on cobra", limit: 0.4, unit: "× that of release 1aec05d" };
/** Reading and scoring the earlier answers costs the same for any tool, so the quickest tool is the hardest case. */
const ADDED = ["optave", "codegraph@1.6.0"];
const oneMore = (tool) => ({ work: `Adding ${tool} to that result`, limit: 1.2, unit: "× a run of that tool alone" });

/**
 * Whole processes. A default run reads the truth afresh, and the later ones find it cached. `PLUMBLINE_COBRA` names a
 * checkout of spf13/cobra outside the cache, and `PLUMBLINE_RELEASE` a built checkout of that release.
 */
export default async function measure({ scratch, cli, time }) {
  const pinned = (await listCorpora({})).find(({ name, fetched }) => name.startsWith("cobra") && fetched);
  const { PLUMBLINE_COBRA: repo = pinned?.dir, PLUMBLINE_RELEASE: release } = process.env;
  const missing = (row, detail) => ({ ...row, measured: null, detail });
  if (!repo)
    return [AGAINST_RELEASE, ...ADDED.map(oneMore)].map((row) => missing(row, "Fetch cobra, or set PLUMBLINE_COBRA."));
  await Promise.all([resolveTools(undefined, {}), resolveTools(ADDED, {})]);
  const [now, before] = ["now", "before"].map((name) => {
    mkdirSync(join(scratch, name));
    for (const kept of ["tools", "native"]) symlinkSync(cacheDir(kept), join(scratch, name, kept));
    return { env: { PLUMBLINE_CACHE: join(scratch, name) } };
  });
  const out = join(scratch, "cobra.json");
  const run = async (program, how, ...more) =>
    (await time([...program, "--repo", repo, "--out", out, ...more], how)).wall_ms;
  const row = (target, [ms, against]) => ({
    ...target,
    measured: ms / against,
    detail: `${(ms / 1000).toFixed(1)} s against ${(against / 1000).toFixed(1)} s.`,
  });

  const ours = cli("three-graphs");
  const whole = await run(ours, now);
  const tools = Object.keys(JSON.parse(readFileSync(out, "utf8")).tools);
  const adding = [];
  for (const tool of ADDED) {
    const added = await run(ours, now, "--tools", [...tools, tool].join(","));
    adding.push(row(oneMore(tool), [added, await run(ours, now, "--tools", tool, "--no-baseline", "--fresh")]));
  }
  const released = release && [process.execPath, join(release, "apps/three-graphs/dist/bin.js")];
  return [
    released
      ? row(AGAINST_RELEASE, [whole, await run(released, before)])
      : missing(AGAINST_RELEASE, "Set PLUMBLINE_RELEASE."),
    ...adding,
  ];
}
