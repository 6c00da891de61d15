import { counted } from "@plumbline/results";
import { resolveCommit } from "../../repository/git.js";
import type { Kind } from "../kind.js";
import { mineChanges } from "./mine.js";
import { type ChangesCase, type ChangesTruth, changesCase, changesTruth } from "./shapes.js";
import { findChanges } from "./truth.js";

export const changes: Kind<ChangesCase, ChangesTruth> = {
  caseSchema: changesCase,
  truthSchema: changesTruth,
  identity: ({ base }) => [base],
  subject: ({ base }) => base,
  mine: mineChanges,
  truth: findChanges,
  describe: ({ base, base_commit, files, symbols }) => ({
    title: `Changes since ${base === base_commit ? base.slice(0, 12) : base}`,
    summary: `${counted(Object.values(symbols).flat().length, "symbol")} changed, in ${counted(files.length, "file")}.`,
  }),
  lists: {
    files: "Files",
    symbols: "Symbols",
    other_files: "Deleted, renamed or unread, so neither expected nor wrong",
  },
  async referents(repository, cases) {
    const commits: unknown[] = [];
    for (const { base } of repository.commit ? cases : []) commits.push(await resolveCommit(repository, base));
    return commits;
  },
  async outdated(repository, truths) {
    for (const { base, base_commit } of truths) {
      if ((await resolveCommit(repository, base)) !== base_commit)
        return `the base ${base} names another commit than when this truth was read.`;
    }
    return undefined;
  },
};
