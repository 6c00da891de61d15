import type { Truth } from "@plumbline/results";
import { isSupport } from "../repository/file-roles.js";
import type { Repository } from "../repository/open.js";

type NotMeasured = NonNullable<Truth["kinds"][number]["not_measured"]>;

const JS_RUNNER = /\b(vitest|jest|node\b.* --test)\b/;

/** Why a kind that needs a run of the tests was not asked, with the command that would record one here. */
export function needsTestRun(repository: Repository, repo: string): NotMeasured {
  const observe = ["three-graphs", "observe", "--repo", repo, "--out", "observed.json"];
  const command = testCommand(repository);
  const then = "then add --observed observed.json";
  return command
    ? { reason: `It needs a run of the tests. Record one, ${then}.`, command: [...observe, "--", ...command] }
    : {
        reason: `It needs a run of the tests. Have your runner write LCOV with test names, read it, ${then}.`,
        command: [...observe, "--coverage", "lcov.info"],
      };
}

/** That of the runner with the most test files. */
function testCommand(repository: Repository): string[] | undefined {
  const has = (file: string): boolean => repository.files.includes(file);
  const launcher = has("uv.lock") ? ["uv", "run"] : has("poetry.lock") ? ["poetry", "run"] : [];
  const runners: [RegExp, string[] | undefined][] = [
    [/\.py$/, [...launcher, "pytest"]],
    [/_test\.go$/, ["go", "test", "./..."]],
    [/\.[cm]?[jt]sx?$/, has("package.json") ? nodeCommand(repository.readText("package.json")) : undefined],
    [/\.(java|kt|cs|rs|rb|php|swift|c|cc|cpp)$/, undefined],
  ];
  const tests = repository.sources.filter((file) => isSupport(file) && /test|spec/i.test(file));
  const counts = runners.map(([pattern]) => tests.filter((file) => pattern.test(file)).length);
  return Math.max(...counts) > 0 ? runners[counts.indexOf(Math.max(...counts))]?.[1] : undefined;
}

/** The `test` script if it only starts a runner that can be watched, and otherwise the runner itself. */
function nodeCommand(manifest: string): string[] | undefined {
  const script = /"test"\s*:\s*"((?:[^"\\]|\\.)*)"/.exec(manifest)?.[1] ?? "";
  if (JS_RUNNER.test(script) && !/&&|--coverage|--watch/.test(script)) return ["npm", "test"];
  const runner = (JS_RUNNER.exec(script) ?? JS_RUNNER.exec(manifest))?.[1];
  if (runner === undefined) return undefined;
  return runner === "vitest" ? ["npx", "vitest", "run"] : runner === "jest" ? ["npx", "jest"] : ["node", "--test"];
}
