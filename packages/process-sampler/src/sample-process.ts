import { randomUUID } from "node:crypto";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeFileError, namingFile } from "@plumbline/safe-files";
import { capture } from "./capture.js";
import type { Measurement } from "./measurement.js";
import { type ProcessOptions, supervise } from "./supervise.js";

export const DEFAULT_MAX_OUTPUT_BYTES: number = 16 * 1024 * 1024;

export interface SampleOptions extends ProcessOptions {
  /** By default the command's stdin is the null device. */
  stdin?: string | Uint8Array | undefined;
  /** How much is kept of the start of stdout and of the end of stderr. The rest is read and dropped. Default 16 MiB. */
  maxOutputBytes?: number | undefined;
  /** Write stdout straight to this file, or to `os.devNull`. It is then neither kept, counted nor limited. */
  stdoutFile?: string | undefined;
}

export interface ProcessSample extends Measurement {
  stdout: string;
  stderr: string;
  /** All that was written, kept or not. */
  stdout_bytes: number;
  stderr_bytes: number;
  stdout_truncated: boolean;
  stderr_truncated: boolean;
}

/**
 * Runs a command to its end and measures its whole process tree, of which nothing survives the call.
 * A command that fails is an outcome, not an error. An abort throws the signal's reason.
 */
export async function sampleProcess(options: SampleOptions): Promise<ProcessSample> {
  const { stdin, maxOutputBytes = DEFAULT_MAX_OUTPUT_BYTES, stdoutFile, signal } = options;
  const stdio: (number | "pipe" | "ignore")[] = [];
  try {
    stdio.push(stdin === undefined ? "ignore" : openAsFile(stdin));
    stdio.push(stdoutFile === undefined ? "pipe" : namingFile(stdoutFile, () => openSync(stdoutFile, "w")), "pipe");
    const { child, finished } = await supervise(options, stdio);
    const stdout = capture(child?.stdout, maxOutputBytes, "start");
    const stderr = capture(child?.stderr, maxOutputBytes, "end");
    const measurement = await finished;
    signal?.throwIfAborted();
    return {
      ...measurement,
      stdout: stdout.text(),
      stderr: stderr.text(),
      stdout_bytes: stdout.bytes,
      stderr_bytes: stderr.bytes,
      stdout_truncated: stdout.bytes > maxOutputBytes,
      stderr_truncated: stderr.bytes > maxOutputBytes,
    };
  } finally {
    for (const descriptor of stdio) if (typeof descriptor === "number") closeSync(descriptor);
  }
}

/** Node's pipes are sockets, which a program cannot reopen as /dev/stdin. A nameless file can be. */
function openAsFile(content: string | Uint8Array): number {
  const path = join(tmpdir(), `plumbline-stdin-${randomUUID()}`);
  try {
    writeFileSync(path, content, { flag: "wx", mode: 0o600 });
    return openSync(path, "r");
  } catch (error) {
    throw describeFileError(tmpdir(), error);
  } finally {
    rmSync(path, { force: true });
  }
}
