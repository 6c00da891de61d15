/** A fault in something the user gave us. The message is complete: where, what, and what to do. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly file: string;
  readonly line: number | undefined;

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${line === undefined ? file : `${file}:${line}`}: ${problem}`);
    this.file = file;
    this.line = line;
  }
}

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder. Check the path.",
  EISDIR: "this is a folder. Give the path of a file.",
  ENOTDIR: "part of this path is a file, not a folder. Check the path.",
  EEXIST: "part of this path is a file, not a folder. Check the path.",
  EACCES: "permission denied. Change the permissions or choose another path.",
  EPERM: "permission denied. Change the permissions or choose another path.",
  EROFS: "the file system is read-only. Choose another path.",
  ENOSPC: "the disk is full. Free some space or choose another path.",
  EDQUOT: "the disk quota is used up. Free some space or choose another path.",
  EFBIG: "the file would pass the size limit of this process or disk. Choose another path.",
};

/** Puts an operating-system error about `path` into plain words. */
export function describeFileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new InputError(path, undefined, CAUSES[code] ?? message);
}

/** Does synchronous work on `path`, and throws any failure in plain words. */
export function namingFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw describeFileError(path, error);
  }
}
