import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { buildTruth } from "../src/index.js";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "cases-test-")));
process.env.PLUMBLINE_CACHE = join(scratch, "cache");
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: "1",
  ...Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((role) => [
      [`GIT_${role}_NAME`, "Test"],
      [`GIT_${role}_EMAIL`, "test@example.com"],
      [`GIT_${role}_DATE`, "2020-01-01T00:00:00Z"],
    ]),
  ),
};

export const newFolder = () => mkdtempSync(join(scratch, "p-"));

/** A file of its own, outside any project. */
export function saved(content, name = "blast.jsonl") {
  const path = join(newFolder(), name);
  writeFileSync(path, Array.isArray(content) ? content.map((line) => JSON.stringify(line)).join("\n") : content);
  return path;
}

/** A folder of source. It becomes a git repository at its first `commit`. A null file is deleted. */
export function project(files = {}) {
  const root = newFolder();
  const git = (...args) =>
    execFileSync("git", args, { cwd: root, env: GIT_ENV, encoding: "utf8", stdio: "pipe" }).trim();
  const write = (changes) => {
    for (const [file, text] of Object.entries(changes)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      if (text === null) rmSync(join(root, file));
      else writeFileSync(join(root, file), text);
    }
  };
  write(files);
  return {
    root,
    git,
    write,
    commit(subject = "Change", changes = {}) {
      write(changes);
      if (!existsSync(join(root, ".git"))) git("init", "-q", "--template=");
      git("add", "-A");
      git("commit", "-q", "-m", subject);
      return git("rev-parse", "HEAD");
    },
    truth: (cases, options = {}) => buildTruth({ repo: root, blast: saved(cases), ...options }),
  };
}

export const codes = ({ caveats }) => caveats.map(({ code }) => code);
export const impact = (target, file, more = {}) => ({ kind: "impact", target, file, ...more });
