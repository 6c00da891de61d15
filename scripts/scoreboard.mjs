import { existsSync } from "node:fs";
import { run } from "../apps/three-graphs/dist/index.js";
import { runAsProcess } from "../packages/command-line/dist/index.js";
import { fetchCorpora, resolveCorpora } from "../packages/corpus-registry/dist/index.js";
import { POOL, RECORDS, RUNS, TEST_COMMANDS } from "./scoreboard-page.mjs";
import { root } from "./workspace.mjs";

// A record or a result that is there already is not made again, so an interrupted run resumes. --fresh starts anew.
process.chdir(root);
await runAsProcess(async (more, io) => {
  const names = Object.keys(TEST_COMMANDS);
  await fetchCorpora({ names });
  const observing = (await resolveCorpora({ names }))
    .map(({ name, dir }) => ({ name, dir, out: `${RECORDS}/${name}.json` }))
    .filter(({ out }) => more.includes("--fresh") || !existsSync(out))
    .map(({ name, dir, out }) => ["observe", "--repo", dir, "--out", out, "--", ...TEST_COMMANDS[name].split(" ")]);
  for (const args of [...observing, ...RUNS.map((each) => [...each, ...more]), POOL]) {
    const code = await run(args, io);
    if (code !== 0) return code;
  }
  return 0;
});
