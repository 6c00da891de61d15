// Preloaded into a command: notes the time and the CPU time of all its threads at each progress line, and at its end.
if (require("node:worker_threads").isMainThread) {
  const marks = [];
  const mark = (line) => {
    const { user, system } = process.cpuUsage();
    marks.push({ line: String(line), wall_ms: performance.now(), cpu_ms: (user + system) / 1000 });
  };
  const write = process.stderr.write.bind(process.stderr);
  process.stderr.write = (text, ...rest) => {
    mark(text);
    return write(text, ...rest);
  };
  process.on("exit", () => {
    mark("");
    const record = { marks, peak_kb: process.resourceUsage().maxRSS };
    require("node:fs").writeFileSync(process.env.STAGES_FILE, JSON.stringify(record));
  });
}
