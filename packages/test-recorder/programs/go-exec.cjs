// `go test -exec` runs this in a package's folder, with the test binary and its flags. Go has one set of counters for
// a whole binary, so this runs the binary once for each test file. `src/events.ts` has the format of what it writes.
const { spawnSync } = require("node:child_process");
const { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } = require("node:fs");
const { join, resolve } = require("node:path");

const [binary, ...flags] = process.argv.slice(2);
const { PLUMBLINE_OBSERVE_DIR: folder, PLUMBLINE_OBSERVE_GOFLAGS: GOFLAGS } = process.env;
const env = { ...process.env, GOFLAGS };
const events = join(folder, `go-${process.pid}.events`);
const emit = (lines) => appendFileSync(events, lines.map((fields) => `${fields.join("\t")}\n`).join(""));

// `go run` takes the same flag.
if (/\.test(\.exe)?$/.test(binary)) runByFile();
else process.exitCode = spawnSync(binary, flags, { stdio: "inherit", env: { ...env, GOCOVERDIR: folder } }).status ?? 1;

function runByFile() {
  const at = flags.findLastIndex((flag) => /^-test\.run(=|$)/.test(flag));
  const chosen = at < 0 ? "" : flags[at] === "-test.run" ? flags[at + 1] : flags[at].slice("-test.run=".length);
  const [tests, ...subtests] = chosen.split("/");
  const listed = run([`-test.list=${tests || "."}`], "pipe");
  // What runs with no test at all is the packages' initialisers and TestMain.
  const start = run(["-test.run=^$"], "pipe");
  emit([["runner", "go test"], ...[...(start.counts?.keys() ?? [])].map((block) => blockEvent("", block))]);
  const files = byFile(listed.stdout.split(/\r?\n/).filter((name) => /^(Test|Example|Fuzz)\S*$/.test(name)));
  if (files.size === 0) process.exitCode = run([], "inherit").status;
  const runTests = (file, names, stdio) => {
    const { status, counts } = run([`-test.run=${[`^(${names.join("|")})$`, ...subtests].join("/")}`], stdio, file);
    const ran = [...(counts ?? [])].filter(([block, count]) => count > (start.counts?.get(block) ?? 0));
    const outcome = counts === undefined ? "crashed" : status === 0 ? "passed" : "failed";
    emit([["test", file, outcome], ...ran.map(([block]) => blockEvent(file, block))]);
    if (status !== 0) process.exitCode = status;
    return outcome;
  };
  for (const [file, names] of files) {
    // One panic loses the counts of the whole file, so its tests then run one by one.
    const crashed = runTests(file, names, "inherit") === "crashed";
    for (const name of crashed && names.length > 1 ? names : []) runTests(file, [name], "ignore");
  }
}

function blockEvent(owner, block) {
  const [, file, line] = /^(.*):(\d+)\.\d+,/.exec(block);
  return ["go", owner, file, line];
}

/** `counts` has the blocks that ran. A panic ends the binary before it writes them. */
function run(more, stdio, owner = "") {
  const GOCOVERDIR = mkdtempSync(join(folder, "go-"));
  const profile = join(GOCOVERDIR, "profile");
  const kept = flags.filter((flag) => !flag.startsWith("-test.coverprofile="));
  const own = [`-test.coverprofile=${profile}`, ...more];
  if (flags.some((flag) => flag.startsWith("-test.gocoverdir="))) own.push(`-test.gocoverdir=${GOCOVERDIR}`);
  // The last of two flags wins, but Go reads no flag after the first argument that is none.
  const end = kept.findLastIndex((flag) => flag.startsWith("-test.")) + 1;
  const at = end > 0 && !kept[end - 1].includes("=") && /^[^-]/.test(kept[end] ?? "") ? end + 1 : end;
  const { status, stdout } = spawnSync(binary, kept.toSpliced(at, 0, ...own), {
    ...{ stdio, encoding: "utf8", maxBuffer: 2 ** 28 },
    env: { ...env, GOCOVERDIR, PLUMBLINE_OBSERVE_OWNER: owner },
  });
  const text = existsSync(profile) ? readFileSync(profile, "utf8") : "";
  const counts = text === "" ? undefined : new Map();
  for (const [, block, count] of text.matchAll(/^(.+) \d+ ([1-9]\d*)$/gm))
    counts.set(block, (counts.get(block) ?? 0) + Number(count));
  rmSync(GOCOVERDIR, { recursive: true });
  return { status: status ?? 1, stdout: stdout ?? "", counts };
}

function byFile(names) {
  const declaring = new Map(names.map((name) => [name, []]));
  for (const file of readdirSync(".").filter((name) => name.endsWith("_test.go")))
    for (const [, name] of readFileSync(file, "utf8").matchAll(/^\s*func\s+([^\s(]+)\s*\(/gm))
      declaring.get(name)?.push(file);
  const files = new Map();
  let bytes;
  for (const [name, candidates] of declaring) {
    // Of twins under build tags, the binary names only the file that it was built from.
    if (candidates.length > 1) bytes ??= readFileSync(binary);
    const built = candidates.length > 1 ? candidates.filter((file) => bytes.includes(`/${file}\0`)) : candidates;
    for (const file of built.slice(0, 1).map((each) => resolve(each)))
      files.set(file, [...(files.get(file) ?? []), name]);
  }
  return files;
}
