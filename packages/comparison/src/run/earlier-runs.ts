import { readdir, rm, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { describeEnvironment } from "@plumbline/results";
import { cacheDir, codeStamp, describeFileError, type Journal, openJournal } from "@plumbline/safe-files";
import type { Tool } from "@plumbline/tool-adapters";
import { hashOf } from "../hash.js";

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** A shell sets these anew for each command or window, and they mean nothing to a tool. */
const INCIDENTAL = /^(_|SHLVL|COLUMNS|LINES|WINDOWID|TERM_SESSION_ID|TMUX_PANE|OLDPWD)$/;

/**
 * What a tool answered in earlier runs, finished or not. `key` names the source, the build and the limits. The machine,
 * the adapters and the command that starts the tool, with its environment, must be the same too.
 */
export async function journalOf({ commands }: Tool, key: unknown): Promise<Journal> {
  for (const name of await readdir(cacheDir("journals")).catch(() => [])) {
    const { mtimeMs = Date.now() } = await stat(cacheDir("journals", name)).catch(() => ({ mtimeMs: undefined }));
    if (Date.now() - mtimeMs > KEPT_MS) await rm(cacheDir("journals", name), { recursive: true, force: true });
  }
  const workspace = { dir: "/repo", home: "/home" };
  const { env = {}, ...command } = commands.init?.(workspace) ?? commands.query?.(workspace, "") ?? {};
  const variables = Object.entries(env).filter(([name]) => !INCIDENTAL.test(name));
  const adapters = dirname(createRequire(import.meta.url).resolve("@plumbline/tool-adapters"));
  const code = [codeStamp(new URL("..", import.meta.url)), codeStamp(adapters)];
  return openJournal(cacheDir("journals", hashOf([key, code, describeEnvironment(), command, variables.sort()])));
}

export async function stampOf(path: string): Promise<unknown> {
  const { size, mtimeMs } = await stat(path).catch((error: unknown) => {
    throw describeFileError(path, error);
  });
  return [resolve(path), size, mtimeMs];
}
