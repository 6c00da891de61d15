import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyRepository, fetchCorpora, resolveCorpora } from "../packages/corpus-registry/dist/index.js";
import { installPytest, PYTHONS } from "../packages/test-recorder/test/runners.mjs";
import { root } from "../scripts/workspace.mjs";

// PLUMBLINE_NEW_PYTHON names a second Python, for a machine whose python3 is older than 3.12.
export default async function measure({ scratch, cli, time }) {
  const copyOf = async (name) => {
    await fetchCorpora({ names: [name] });
    const [{ dir }] = await resolveCorpora({ names: [name] });
    await copyRepository({ from: dir, to: join(scratch, name) });
    return join(scratch, name);
  };
  async function overhead(work, limit, cwd, command, env) {
    const observe = [...cli("three-graphs"), "observe", "--repo", cwd, "--out", join(scratch, "record.json"), "--"];
    // A test may fail here. The medians leave out the run that fills the runner's caches.
    const plain = await time(command, { runs: 3, cwd, env, codes: [1] });
    const watched = await time([...observe, ...command], { runs: 3, cwd, env });
    const seconds = ({ wall_ms }) => `${(wall_ms / 1000).toFixed(1)} s`;
    const detail = `Medians of 3: ${seconds(watched)} against ${seconds(plain)}.`;
    return {
      work: `Observing ${work}`,
      measured: watched.wall_ms / plain.wall_ms,
      limit,
      unit: "× the tests alone",
      detail,
    };
  }

  const rows = [];
  const click = await copyOf("click");
  // click's tests ask for the version of the installed package.
  mkdirSync(join(click, "src/click-0.dist-info"));
  writeFileSync(join(click, "src/click-0.dist-info/METADATA"), "Name: click\nVersion: 0\n");
  const PYTHONPATH = `${join(click, "src")}:${await installPytest()}`;
  for (const python of PYTHONS) {
    const minor = Number((await time([python, "-c", "import sys; print(sys.version_info[1])"])).stdout);
    const pytest = [python, "-m", "pytest", "-q"];
    rows.push(await overhead(`click on Python 3.${minor}`, minor >= 12 ? 3 : 6, click, pytest, { PYTHONPATH }));
  }
  rows.push(await overhead("ten test files under vitest", 2, ...vitestProject(join(scratch, "vitest"))));
  // The test that is skipped panics under the root user, which would end the plain run early.
  const goTest = ["go", "test", "-count=1", "-skip=TestFailGenFishCompletionFile", "./..."];
  rows.push(await overhead("cobra under go test", 6, await copyOf("cobra"), goTest));
  return rows;
}

/** Each of ten test files imports a chain of modules, and calls through it in fifty tests. */
function vitestProject(dir) {
  const vitest = realpathSync(join(root, "node_modules/vitest"));
  mkdirSync(join(dir, "node_modules"), { recursive: true });
  symlinkSync(vitest, join(dir, "node_modules/vitest"), "junction");
  writeFileSync(join(dir, "m0.ts"), "export const step0 = (n: number): number => n;\n");
  for (let at = 1; at <= 10; at += 1) {
    const step = `export function step${at}(n: number): number {\n  return step${at - 1}(n) + 1;\n}\n`;
    writeFileSync(join(dir, `m${at}.ts`), `import { step${at - 1} } from "./m${at - 1}";\n${step}`);
    const tests = `for (let n = 0; n < 50; n++) it(String(n), () => expect(step${at}(n)).toBe(n + ${at}));\n`;
    const head = `import { expect, it } from "vitest";\nimport { step${at} } from "./m${at}";\n`;
    writeFileSync(join(dir, `m${at}.test.ts`), head + tests);
  }
  return [dir, [process.execPath, join(vitest, "vitest.mjs"), "run"]];
}
