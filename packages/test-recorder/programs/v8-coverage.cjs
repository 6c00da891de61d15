// Writes down which functions V8 has run, and for whom. `src/events.ts` has the format.
const { appendFileSync, existsSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { threadId } = require("node:worker_threads");

const { PLUMBLINE_OBSERVE_DIR: folder, PLUMBLINE_OBSERVE_ROOT: root } = process.env;
const events = join(folder, `node-${process.pid}-${threadId}.events`);
const prefixes = [join(root, "/"), pathToFileURL(join(root, "/")).href];
const scripts = new Map();
let session;
let owner = "";
let imports = 0;

function isOurs(url) {
  return prefixes.some((prefix) => url.startsWith(prefix) && !url.includes("node_modules", prefix.length));
}

function emit(...lines) {
  if (lines.length > 0) appendFileSync(events, lines.map((fields) => `${fields.join("\t")}\n`).join(""));
}

/** A session on its own thread answers at once. */
function post(method, parameters) {
  let answer;
  session.post(method, parameters, (_error, result) => {
    answer = result;
  });
  return answer;
}

function start() {
  session = new (require("node:inspector").Session)();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => isOurs(params.url) && scripts.set(params.scriptId, params));
  post("Debugger.enable");
  post("Debugger.setSkipAllPauses", { skip: true });
  post("Profiler.enable");
  post("Profiler.startPreciseCoverage", { callCount: true, detailed: false });
  process.on("exit", flush);
}

/** Keeps the text that V8 ran, which after a transform is not the file's, and gives its name. */
function keep(script) {
  if (script.kept) return script.kept;
  const { url, hash, scriptId, startColumn } = script;
  script.kept = `${require("node:crypto").createHash("sha256").update(`${url} ${hash}`).digest("hex")}.json`;
  if (!existsSync(join(folder, script.kept))) {
    const text = post("Debugger.getScriptSource", { scriptId })?.scriptSource ?? "";
    writeFileSync(join(folder, script.kept), JSON.stringify({ url, text, startColumn }));
  }
  return script.kept;
}

/** Taking the counts also resets them. */
function flush() {
  if (!session) return;
  for (const { scriptId, functions } of post("Profiler.takePreciseCoverage")?.result ?? []) {
    const script = scripts.get(scriptId);
    const ran = script ? functions.filter(({ ranges }) => ranges[0].count > 0) : [];
    emit(
      ...ran.map(({ functionName, ranges: [{ startOffset, endOffset }] }) => [
        ...["v8", imports > 0 ? "" : owner, keep(script)],
        ...[startOffset, endOffset, functionName.replace(/\s/g, " ")],
      ]),
    );
  }
}

/** Gives what runs from now on, here and in child processes, to a test file. */
function own(file) {
  if (session) flush();
  else start();
  owner = file;
  imports = 0;
  process.env.PLUMBLINE_OBSERVE_OWNER = file;
}

/** What runs until the returned function is called belongs to no test. */
function beginImport() {
  if (imports === 0) flush();
  imports += 1;
  return () => {
    if (imports === 1) flush();
    imports = Math.max(0, imports - 1);
  };
}

module.exports = { beginImport, emit, flush, isOurs, own };
