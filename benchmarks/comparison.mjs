import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { listCorpora } from "../packages/corpus-registry/dist/index.js";
import { cacheDir } from "../packages/safe-files/dist/index.js";
import { resolveTools } from "../packages/tool-adapters/dist/index.js";

const AGAINST_RELEASE = { work: "A default run on cobra", limit: 0.4, unit: "× that of release 1aec05d" };
const ONE_MORE = { work: "Adding a tool to that result", limit: 1.2, unit: "× a run of that tool alone" };
const ADDED = "optave";

/**
 * Whole processes, with the truth read afresh. `PLUMBLINE_COBRA` names a checkout of spf13/cobra outside the cache, and
 * `PLUMBLINE_RELEASE` a built checkout of that release.
 */
export default async function measure({ scratch, cli, time }) {
  const pinned = (await listCorpora({})).find(({ name, fetched }) => name.startsWith("cobra") && fetched);
  const { PLUMBLINE_COBRA: repo = pinned?.dir, PLUMBLINE_RELEASE: release } = process.env;
  const missing = (row, detail) => ({ ...row, measured: null, detail });
  if (!repo) return [AGAINST_RELEASE, ONE_MORE].map((row) => missing(row, "Fetch cobra, or set PLUMBLINE_COBRA."));
  await Promise.all([resolveTools(undefined, {}), resolveTools([ADDED], {})]);
  const [now, before, alone] = ["now", "before", "alone"].map((name) => {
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
  const adding = [
    await run(ours, now, "--tools", [...tools, ADDED].join(",")),
    await run(ours, alone, "--tools", ADDED, "--no-baseline"),
  ];
  const released = release && [process.execPath, join(release, "apps/three-graphs/dist/bin.js")];
  return [
    released
      ? row(AGAINST_RELEASE, [whole, await run(released, before)])
      : missing(AGAINST_RELEASE, "Set PLUMBLINE_RELEASE."),
    row(ONE_MORE, adding),
  ];
}
