import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { buildTruth } from "@plumbline/cases";
import { describeRepository, git, hashSource, listAnswerFiles, listRepositoryFiles } from "@plumbline/corpus-registry";
import { type AgentTask, type AgentTrials, type Caveat, counted } from "@plumbline/results";
import { createRandom } from "@plumbline/stats";
import { openWorkspace } from "@plumbline/tool-adapters";
import { languageOf } from "@plumbline/truth-readers";
import type { Copy } from "../servers/server.js";
import { PathFinder } from "../source/path-finder.js";
import { caveatIf } from "../wording.js";
import type { TrialOptions } from "./options.js";
import { POSED_KINDS, poseCase } from "./prompts.js";
import { readTaskFile, type Task } from "./task-file.js";

const DEFAULT_MINED_TASKS = 20;
const MEDIUM_FROM_FILES = 100;
const LARGE_FROM_FILES = 1000;

/** A repository as it stood when the run began, with the tasks about it. */
export interface Subject {
  facts: AgentTrials["repositories"][number];
  /** Every trial copies this, so that an edit made during a long run changes nothing. */
  snapshot: Copy;
  contentHash: string;
  paths: PathFinder;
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
  const { tasks, truthVersion, caveats } = await tasksAbout(dir, request.seed, options);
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

async function tasksAbout(
  repo: string,
  seed: number,
  { tasks: file, cases, blast, maxTasks, signal, onProgress }: TrialOptions,
): Promise<{ tasks: Task[] } & Pick<Subject, "truthVersion" | "caveats">> {
  const atMost = (tasks: Task[], most: number = tasks.length): Task[] => createRandom(seed).sample(tasks, most);
  if (file !== undefined) {
    return {
      tasks: atMost(await readTaskFile(file, await listRepositoryFiles(repo)), maxTasks),
      truthVersion: null,
      caveats: [],
    };
  }
  const most = cases === undefined && blast === undefined ? (maxTasks ?? DEFAULT_MINED_TASKS) : maxTasks;
  // Half as many traces as of each other kind. Changes are left out: `git diff` answers them.
  const share = Math.ceil((most ?? 0) / 2);
  const sizes = { impact: share, retrieval: share, trace: Math.ceil(share / 2), changes: 0 };
  const truth = await buildTruth({ repo, cases, blast, suites: POSED_KINDS, seed, sizes, signal, onProgress });
  const scored = new Map(truth.cases.flatMap((known) => (known.state === "scored" ? [[known.id, known]] : [])));
  const tasks = [...scored.values()].map((known) => ({
    id: known.id,
    kind: known.kind as Task["kind"],
    ...poseCase(known, truth.extensions),
  }));
  return { tasks: atMost(tasks, most), truthVersion: truth.truth_version, caveats: truth.caveats };
}
