// NODE_OPTIONS loads this into every Node process and worker of the test command. It counts nothing until a test starts.
const Module = require("node:module");
const vm = require("node:vm");
const { isMainThread } = require("node:worker_threads");
const { beginImport, emit, flush, isOurs, own } = require("./v8-coverage.cjs");

const JEST_RUNNER = /[\\/](jest-circus[\\/](build[\\/])?runner|jest-jasmine2[\\/]build[\\/]index)\.js$/;
const { PLUMBLINE_OBSERVE_OWNER: parent, NODE_TEST_CONTEXT: nodeTest } = process.env;

if (parent) watchChild();
else if (nodeTest && isMainThread) watchNodeTest(process.argv[1]);
else {
  watchVitest();
  watchJest();
}

/** A process or a worker that a test started. It may be killed, so it does not wait for its exit. */
function watchChild() {
  own(parent);
  setInterval(flush, 250).unref();
  if (!isMainThread) {
    const { parentPort } = require("node:worker_threads");
    const { postMessage } = parentPort;
    parentPort.postMessage = (...message) => {
      flush();
      return postMessage.apply(parentPort, message);
    };
  }
}

/** `node --test` gives each file a process. Its imports are over when it declares its first test. */
function watchNodeTest(file) {
  own(file);
  const endImport = beginImport();
  let declared = false;
  const hook = require("node:async_hooks").createHook({
    init(_id, type) {
      if (type !== "Test" || declared) return;
      declared = true;
      hook.disable();
      endImport();
    },
  });
  hook.enable();
  process.on("exit", (code) => {
    emit(["runner", `node --test ${process.versions.node}`]);
    if (declared) emit(["test", file, code || process.exitCode ? "failed" : "passed"]);
  });
}

/** vitest evaluates each module through `vm`, as an async function, and keeps its progress in a global. */
function watchVitest() {
  const watched = new WeakSet();
  let current;
  for (const method of ["runInThisContext", "runInContext"]) {
    const run = vm[method];
    vm[method] = (code, ...rest) => {
      const state = (method === "runInContext" ? rest[0] : globalThis)?.__vitest_worker__;
      const filename = rest.at(-1)?.filename;
      if (!state?.filepath || typeof filename !== "string" || !isOurs(filename)) return run(code, ...rest);
      if (!watched.has(state)) watchProgress(state);
      watched.add(state);
      if (current !== state.filepath) own(state.filepath);
      current = state.filepath;
      const evaluate = run(code, ...rest);
      if (typeof evaluate !== "function" || filename === current) return evaluate;
      return async (...parameters) => {
        const endImport = beginImport();
        try {
          return await evaluate(...parameters);
        } finally {
          endImport();
        }
      };
    };
  }
}

/** `current` is the running task, and is cleared after each file. A worker is killed, so there is no later chance. */
function watchProgress(state) {
  let task = state.current;
  const testsIn = (each) => (each.tasks ? each.tasks.flatMap(testsIn) : [each]);
  Object.defineProperty(state, "current", {
    configurable: true,
    enumerable: true,
    get: () => task,
    set(next) {
      const file = task?.file ?? task;
      task = next;
      if (next || !file) return;
      flush();
      const states = testsIn(file).map(({ result }) => result?.state);
      const failed = [file.result?.state, ...states].includes("fail");
      emit(["runner", "vitest"]);
      if (states.includes("pass") || (failed && states.length > 0))
        emit(["test", state.filepath, failed ? "failed" : "passed"]);
    },
  });
}

/** jest hands each test file to the function that its `testRunner` module exports. */
function watchJest() {
  const { load } = Module.prototype;
  Module.prototype.load = function (filename) {
    load.call(this, filename);
    if (!JEST_RUNNER.test(filename)) return;
    const run = this.exports.default ?? this.exports;
    this.exports = async (globalConfig, config, environment, runtime, file, ...rest) => {
      own(file);
      environment.global.process.env.PLUMBLINE_OBSERVE_OWNER = file;
      watchImports(runtime);
      emit(["runner", "jest"]);
      try {
        const result = await run(globalConfig, config, environment, runtime, file, ...rest);
        if (result.numFailingTests + result.numPassingTests > 0)
          emit(["test", file, result.numFailingTests > 0 ? "failed" : "passed"]);
        return result;
      } finally {
        own("");
      }
    };
  };
}

function watchImports(runtime) {
  const { requireModuleOrMock, unstable_importModule: importModule } = runtime;
  const required = new Set();
  runtime.requireModuleOrMock = (from, name) => {
    const key = `${from}\0${name}`;
    const endImport = isOurs(from) && !Module.isBuiltin(name) && !required.has(key) ? beginImport() : undefined;
    required.add(key);
    try {
      return requireModuleOrMock.call(runtime, from, name);
    } finally {
      endImport?.();
    }
  };
  runtime.unstable_importModule = (...parameters) => {
    const endImport = beginImport();
    return importModule.apply(runtime, parameters).finally(endImport);
  };
}
