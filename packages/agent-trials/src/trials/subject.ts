import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { describeRepository, git, hashSource, listAnswerFiles, listRepositoryFiles } from "@plumbline/corpus-registry";
import { type AgentTask, type AgentTrials, type Caveat, caveatIf, counted } from "@plumbline/results";
import { openWorkspace } from "@plumbline/tool-adapters";
import { languageOf } from "@plumbline/truth-readers";
import type { Copy } from "../servers/server.js";
import { PathFinder } from "../source/path-finder.js";
import type { TrialOptions } from "./options.js";
import type { Finders } from "./score.js";
import type { Task } from "./task-file.js";
import { tasksAbout } from "./tasks.js";

const MEDIUM_FROM_FILES = 100;
const LARGE_FROM_FILES = 1000;

/** A repository as it stood when the run began, with the tasks about it. */
export interface Subject extends Finders {
  facts: AgentTrials["repositories"][number];
  /** Every trial copies this, so that an edit made during a long run changes nothing. */
  snapshot: Copy;
  contentHash: string;
  tasks: AgentTask[];
  truthVersion: number | null;
  caveats: Caveat[];
}

export interface SubjectRequest {
  repo: string;
  /** The names that other repositories of the run have. */
  taken: string[];
  indexFolders: string[];
  seed: number;
}

export async function openSubject(request: SubjectRequest, options: TrialOptions): Promise<Subject> {
  const { dir, commit } = await describeRepository(request.repo);
  const name = request.taken.includes(basename(dir)) ? `${basename(dir)}-${request.taken.length + 1}` : basename(dir);
  const { tasks, functions, truthVersion, caveats } = await tasksAbout(dir, request.seed, options);
  if (tasks.length === 0) throw new Error(`No task could be made about ${request.repo}. Write some, and give --tasks.`);
  const snapshot = await openWorkspace({ repo: dir, leaveOut: request.indexFolders, signal: options.signal });
  try {
    const named = [options.tasks, options.cases, options.blast, options.trialsDir, ...(options.outputs ?? [])];
    const answerFiles = await listAnswerFiles(dir, named);
    for (const file of answerFiles) await rm(join(snapshot.dir, file), { force: true });
    const history = await hideHistory(snapshot.dir, answerFiles, tasks);
    const files = await listRepositoryFiles(snapshot.dir);
    const sources = files.filter((file) => languageOf(file)).length;
    const size = sources >= LARGE_FROM_FILES ? "large" : sources >= MEDIUM_FROM_FILES ? "medium" : "small";
    const hidden = `Kept out of each copy, for holding answers: ${counted(answerFiles.length, "file")}, such as ${answerFiles[0]}.${history}`;
    return {
      facts: { name, commit, source_files: sources, size },
      snapshot,
      contentHash: hashSource(snapshot.dir),
      paths: new PathFinder(files),
      functions,
      tasks: tasks.map((task) => ({
        ...task,
        id: options.repos.length > 1 ? `${name}/${task.id}` : task.id,
        repository: name,
      })),
      truthVersion,
      caveats: [...caveats, ...caveatIf(answerFiles.length > 0, "answers_in_repository", hidden)],
    };
  } catch (error) {
    await snapshot.close();
    throw error;
  }
}

/** `git diff` would print an answer file that git tracks, so the history goes too. Gives a sentence on what was done. */
async function hideHistory(cwd: string, answerFiles: string[], tasks: Task[]): Promise<string> {
  const tracked = new Set((await git(["ls-files", "-z"], { cwd })).split("\0"));
  if (!answerFiles.some((file) => tracked.has(file))) return "";
  if (tasks.some(({ kind }) => kind === "changes")) {
    return " An agent can still find one in the history, which the tasks about changes need.";
  }
  await rm(join(cwd, ".git"), { recursive: true });
  await git(["init", "--quiet", "--template="], { cwd });
  await git(["add", "--all", "--force"], { cwd });
  return " Git tracks such a file, so the copies have no history.";
}
