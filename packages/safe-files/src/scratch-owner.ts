import { hash } from "node:crypto";
import { lstatSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

/** A process id means something only on one machine, and in one container of it. */
const PLACE = hash("sha256", `${hostname()} ${pidNamespace()}`).slice(0, 6);

/** Goes into the name of each scratch folder, so that a later run can tell whether it is still in use. */
export const OWNER_MARK: string = `${process.pid}_${PLACE}_`;

/** Removes this user's scratch folders whose process was killed before it could. A failure is left for the next run. */
export function removeAbandoned(parent: string): void {
  const marked = new RegExp(`^plumbline-.*-(\\d+)_${PLACE}_\\w{6}$`);
  for (const name of readdirSync(parent)) {
    const pid = Number(marked.exec(name)?.[1]);
    if (!pid || isRunning(pid)) continue;
    try {
      const path = join(parent, name);
      if (lstatSync(path).uid === (process.getuid?.() ?? 0)) rmSync(path, { recursive: true, force: true });
    } catch {
      // Another run may be removing the same folder.
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

function pidNamespace(): string {
  try {
    return readlinkSync("/proc/self/ns/pid");
  } catch {
    return "";
  }
}
