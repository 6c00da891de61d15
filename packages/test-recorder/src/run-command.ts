import { cp } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type Measurement, startProcess } from "@plumbline/process-sampler";
import { type GoModule, goEnvironment } from "./go.js";

export interface CommandOptions {
  /** Receives what the command prints, as it comes, without its colours. */
  onOutput?: ((text: string) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** Runs the command as typed. The recorders reach it through its environment alone, and write into `folder`. */
export async function runWatched(
  argv: readonly string[],
  { root, folder, modules }: { root: string; folder: string; modules: GoModule[] },
  { onOutput, signal }: CommandOptions,
): Promise<Measurement> {
  // Python writes its bytecode beside a program, so it is given a copy.
  const programs = join(folder, "programs");
  await cp(new URL("../programs", import.meta.url), programs, { recursive: true });
  const { PYTHONPATH, NODE_OPTIONS = "" } = process.env;
  const env = {
    ...process.env,
    PLUMBLINE_OBSERVE_DIR: folder,
    PLUMBLINE_OBSERVE_ROOT: root,
    PLUMBLINE_OBSERVE_OWNER: "",
    PYTHONPATH: [join(programs, "python"), ...(PYTHONPATH ? [PYTHONPATH] : [])].join(delimiter),
    NODE_OPTIONS: `--require ${JSON.stringify(join(programs, "node-preload.cjs"))} ${NODE_OPTIONS}`.trim(),
    ...(await goEnvironment(modules, join(programs, "go-exec.cjs"), root)),
  };
  const { stdin, stdout, stderr, finished } = await startProcess({ argv, cwd: root, env, signal });
  stdin.end();
  for (const stream of [stdout, stderr])
    stream.setEncoding("utf8").on("data", (text: string) => onOutput?.(stripVTControlCharacters(text)));
  const measurement = await finished;
  signal?.throwIfAborted();
  return measurement;
}
