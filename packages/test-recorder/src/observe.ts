import { describeOutcome, type Measurement } from "@plumbline/process-sampler";
import { type Caveat, caveatIf, counted, type Observation, unpackPositions } from "@plumbline/results";
import { withScratchDir } from "@plumbline/safe-files";
import { listLanguages } from "@plumbline/truth-readers";
import { readEvents } from "./events.js";
import { goModules } from "./go.js";
import { type CommandOptions, runWatched } from "./run-command.js";
import { digestsOf, hashOf, listTree } from "./source.js";
import { Tally } from "./tally.js";

const MAX_NAMED = 10;

export interface ObserveOptions extends CommandOptions {
  repo: string;
  /** The test command and its arguments. It runs in `repo`, with no shell. */
  command?: readonly string[] | undefined;
  /** In place of a command: LCOV with test names, or coverage.py's data with contexts. */
  coverage?: string | undefined;
}

type Seen = ReturnType<Tally["pack"]>;

/** Records which functions each test file runs. It throws, with the likely cause, if no test ran or nothing was seen. */
export async function observeTests(options: ObserveOptions): Promise<Observation> {
  const { repo, command = [], coverage } = options;
  if ((command.length === 0) === (coverage === undefined))
    throw new Error("Give either the test command after --, as in `-- pytest`, or --coverage FILE.");
  const extensions = [...new Set(listLanguages().flatMap((language) => language.extensions))].sort();
  const tree = await listTree(repo);
  const before = digestsOf(tree, extensions);
  const tally = new Tally(tree);
  const caveats: Caveat[] = [];
  let [ended, after]: [Measurement | undefined, typeof before] = [undefined, before];
  if (coverage === undefined) {
    const modules = await goModules(tree);
    ended = await withScratchDir("observe", async (folder) => {
      const measurement = await runWatched(command, { root: tree.root, folder, modules }, options);
      await readEvents(folder, modules, tally);
      return measurement;
    });
    after = digestsOf(await listTree(repo), extensions);
  } else {
    caveats.push(...(await (await import("./coverage/import.js")).importCoverage(coverage, tree, tally)));
  }
  const seen = tally.pack();
  const changed = seen.places.find(({ file }) => before.get(file) !== after.get(file))?.file;
  const problem = changed
    ? `${changed} changed while the tests ran, so its lines cannot be trusted. Run the command again.`
    : ((ended && whyNoTests(command, ended, tally, seen)) ?? whyNothingSeen(seen));
  if (problem !== undefined) throw new Error(`Nothing was recorded. ${problem}`);
  caveats.push(...failures(seen, ended));
  const calls = new Set(seen.calls.map((call) => call.split(" ", 2).join())).size;
  const files = counted(new Set(seen.places.map(({ file }) => file)).size, "file");
  const text = `${counted(seen.tests.length, "test file")} ran code in ${files}${calls > 0 ? `, with ${counted(calls, "distinct call")}` : ""}.`;
  const exit_code = ended?.outcome.kind === "exited" ? ended.outcome.code : null;
  return {
    ...{ kind: "observation", schema_version: 1, when: new Date().toISOString() },
    ...{ conclusion: { tone: caveats.length > 0 ? "unclear" : "good", text }, caveats },
    ...{ corpus: repo, commit: tree.commit, content_hash: hashOf(after), extensions },
    run: ended ? { command: [...command], exit_code, wall_ms: ended.wall_ms } : null,
    runners: [...tally.runners].sort(),
    ...seen,
  };
}

function whyNoTests([name]: readonly string[], ended: Measurement, tally: Tally, { tests }: Seen): string | undefined {
  const end = `${name} ${describeOutcome(ended)}`;
  const [[runner], [stranger]] = [tally.runners, tally.strangers];
  if (ended.outcome.kind !== "exited") return `${end}.`;
  if (tests.length > 0) return undefined;
  if (stranger !== undefined)
    return `The tests that ran, such as ${stranger}, are outside the repository or ignored by git. Check --repo, and run the tests from their source.`;
  if (runner !== undefined) return `No test ran: ${runner} started, and ${end}. Its output says why.`;
  return (
    `No test ran under pytest, vitest, jest, node --test or go test: ${end}. If one of them did run tests, something on the ` +
    "way, such as tox or a container, dropped PYTHONPATH, NODE_OPTIONS or GOFLAGS, so give the runner's own command. " +
    "For another runner, use --coverage."
  );
}

function whyNothingSeen({ tests, places }: Seen): string | undefined {
  const own = new Set(tests.map(({ file }) => file));
  const isProduct = (file: string): boolean => !own.has(file) && !file.endsWith("conftest.py");
  if (tests.some(({ ran }) => unpackPositions(ran).some((at) => isProduct(places[at]?.file ?? "")))) return undefined;
  if (tests.every(({ outcome }) => outcome === "crashed"))
    return "Every test file crashed before it could say what it ran.";
  return (
    "The tests ran none of the repository's functions but their own. They probably use an installed or a built copy: " +
    "install the project as editable (pip install -e .), or build it with source maps."
  );
}

function failures({ tests }: Seen, ended: Measurement | undefined): Caveat[] {
  const listed = (code: string, outcome: string, heading: string): Caveat[] => {
    const files = tests.filter((test) => test.outcome === outcome).map(({ file }) => file);
    const more = files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : "";
    return caveatIf(files.length > 0, code, `${heading}: ${files.slice(0, MAX_NAMED).join(", ")}${more}.`);
  };
  const caveats = [
    ...listed("tests_failed", "failed", "Tests failed in these files, which count as far as they got"),
    ...listed(
      "tests_crashed",
      "crashed",
      "A test crashed in these files before it could say what it ran, so naming them is never wrong",
    ),
  ];
  if (caveats.length > 0 || ended?.outcome.kind !== "exited" || ended.outcome.code === 0) return caveats;
  const message = `The command ${describeOutcome(ended)}, though no test failed. A test file that could not load is not judged.`;
  return [{ code: "command_failed", message }];
}
