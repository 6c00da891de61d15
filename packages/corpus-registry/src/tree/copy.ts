import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  mkdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { namingFile } from "@plumbline/safe-files";
import { safeLinks } from "./links.js";
import { existingFolder, isOwnFile, leftOutNames, type TreeListing, walk } from "./walk.js";

const FILES_PER_TURN = 200;
const OWNER_WRITE = 0o200;

export interface CopyOptions {
  from: string;
  /** A new or empty folder. */
  to: string;
  /** Names to leave out at any depth, beside `.git` and the known index folders. */
  leaveOut?: readonly string[] | undefined;
  signal?: AbortSignal | undefined;
}

export interface CopyReport {
  files: number;
  /** The links that were not copied, because they lead out of the copy or round in a circle. */
  skipped_symlinks: number;
}

/** Copies every file of a folder, whatever git thinks of it, except Plumbline's own. */
export async function copyCorpus(options: CopyOptions): Promise<CopyReport> {
  const leftOut = leftOutNames(options.leaveOut);
  const from = existingFolder(options.from);
  return copyListing(
    walk(from, (name, isFolder, path) => leftOut.has(name) || (!isFolder && isOwnFile(from, path))),
    options,
  );
}

export async function copyListing(
  { files, links }: TreeListing,
  { from, to, signal }: CopyOptions,
): Promise<CopyReport> {
  const kept = [...safeLinks(from, { files, links }).keys()];
  const folders = new Set([to, ...[...files, ...kept].map((file) => dirname(join(to, file)))]);
  for (const folder of folders) namingFile(folder, () => mkdirSync(folder, { recursive: true }));
  for (const [index, file] of files.entries()) {
    // Synchronous copies are several times quicker; pausing now and then lets Ctrl-C through.
    if (index % FILES_PER_TURN === 0) await breathe();
    signal?.throwIfAborted();
    copyFile(join(from, file), join(to, file));
  }
  for (const link of kept) namingFile(link, () => symlinkSync(readlinkSync(join(from, link)), join(to, link)));
  return { files: files.length, skipped_symlinks: links.length - kept.length };
}

function copyFile(source: string, target: string): void {
  namingFile(source, () => accessSync(source, constants.R_OK));
  namingFile(target, () => {
    copyFileSync(source, target, constants.COPYFILE_EXCL);
    const { mode } = statSync(target);
    if (!(mode & OWNER_WRITE)) chmodSync(target, mode | OWNER_WRITE);
  });
}
