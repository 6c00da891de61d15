// The measuring step of action.yml: turns its inputs into a bench command, and writes the job summary.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const BENCH = fileURLToPath(new URL("../apps/bench/dist/bin.js", import.meta.url));
const EXPERIMENT_INPUTS = [
  "baseline",
  "candidate",
  "corpora",
  "dir",
  "registry",
  "corpora-root",
  "threads",
  "runs",
  "shard",
  "gates",
  "accept",
];
const OUTPUTS = {
  out: "result.json",
  "report-md": "report.md",
  "report-html": "report.html",
  "benchmark-json": "benchmark.json",
};
// GitHub drops a step's whole summary above 1 MiB.
const MAX_SUMMARY_BYTES = 1_000_000;

const input = (name) => (process.env[`BENCH_${name.toUpperCase().replaceAll("-", "_")}`] ?? "").trim();
const flag = (name) => (input(name) ? [`--${name}=${input(name)}`] : []);
const bench = (args) => spawnSync(process.execPath, [BENCH, ...args], { stdio: "inherit" }).status ?? 2;
const split = (text, separator) =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

const outDir = mkdtempSync(join(process.env.RUNNER_TEMP, "plumbline-result-"));
const commentFile = join(outDir, "comment.md");
const command = input("command");
const gate = input("gate").toLowerCase();
if (!["check", "run", "ab", "merge"].includes(command)) {
  stop(`The input "command" takes check, run, ab or merge, not "${command}".`);
}
if (!["true", "false"].includes(gate)) stop(`The input "gate" takes true or false, not "${gate}".`);
if (command !== "merge" && input("corpora")) {
  if (bench(["corpora", "fetch", ...split(input("corpora"), ","), ...["registry", "corpora-root"].flatMap(flag)]) !== 0)
    stop("A corpus could not be fetched.");
}

const shards = command === "merge" ? shardFiles(input("shards-dir")) : [];
const isCheck = command === "check" || shards.some((file) => readJson(file).kind === "check");
const writesOwnLosses = /^\s*--write-accept/m.test(input("args"));
const status = bench([
  command,
  ...(command === "merge" ? shards : EXPERIMENT_INPUTS.flatMap(flag)),
  ...(gate === "true" ? ["--gate"] : []),
  ...Object.entries(OUTPUTS).map(([name, file]) => `--${name}=${join(outDir, file)}`),
  ...(isCheck
    ? [`--comment=${commentFile}`, ...(writesOwnLosses ? [] : [`--write-accept=${join(outDir, "losses.txt")}`])]
    : []),
  ...split(input("args"), "\n"),
]);
if (!existsSync(join(outDir, OUTPUTS["report-md"]))) stop("bench made no report. The log of this step says why.");

const result = readJson(join(outDir, OUTPUTS.out));
const report = readFileSync(join(outDir, OUTPUTS["report-md"]));
const short = isCheck ? readFileSync(commentFile, "utf8") : `${result.conclusion.text}\n`;
finish(
  verdictOf(result),
  report.length <= MAX_SUMMARY_BYTES ? report : `${short}\nThe report is too large to show here.\n`,
);
process.exitCode = isCheck && status === 1 && gate === "false" ? 0 : status;

/** A timing result's verdict is of its budget alone, and a changed graph fails the step too. */
function verdictOf({ verdict }) {
  const strict = split(input("args"), "\n").includes("--strict");
  const looksFine = verdict === "within" || verdict === "pass" || (verdict === "inconclusive" && !strict);
  return status !== 0 && looksFine ? (status === 1 ? "fail" : "unjudged") : verdict;
}

function finish(verdict, summary) {
  const comment = existsSync(commentFile) ? commentFile : "";
  appendFileSync(process.env.GITHUB_OUTPUT, `verdict=${verdict}\nout-dir=${outDir}\ncomment-file=${comment}\n`);
  appendFileSync(process.env.GITHUB_STEP_SUMMARY, summary);
}

function readJson(file) {
  return JSON.parse(readFileSync(file, "utf8"));
}

function shardFiles(dir) {
  const names = existsSync(dir) ? readdirSync(dir, { recursive: true }) : [];
  const files = names.filter((name) => basename(name) === OUTPUTS.out).map((name) => join(dir, name));
  return files.length > 0 ? files : stop(`The input "shards-dir" ("${dir}") holds no ${OUTPUTS.out}.`);
}

function stop(message) {
  console.error(message);
  // Otherwise the comment of an earlier run, which may have passed, would stand.
  if (command !== "run" && command !== "ab")
    writeFileSync(commentFile, "### Plumbline could not run. The job's log says why.\n");
  finish("unjudged", `${message}\n`);
  process.exit(2);
}
