import { buildTruth } from "@plumbline/cases";
import { listRepositoryFiles } from "@plumbline/corpus-registry";
import type { Caveat } from "@plumbline/results";
import { type FunctionFinder, functionFinder } from "@plumbline/retrieval-scoring";
import { createRandom } from "@plumbline/stats";
import type { TrialOptions } from "./options.js";
import { POSED_KINDS, poseCase } from "./prompts.js";
import { readTaskFile, type Task } from "./task-file.js";

const DEFAULT_MINED_TASKS = 20;

interface Tasks {
  tasks: Task[];
  functions: FunctionFinder;
  truthVersion: number | null;
  caveats: Caveat[];
}

/** The user's tasks, their cases worded as tasks, or mined ones. */
export async function tasksAbout(repo: string, seed: number, options: TrialOptions): Promise<Tasks> {
  const { tasks: file, cases, blast, suites, maxTasks, signal, onProgress } = options;
  const atMost = (tasks: Task[], most: number = tasks.length): Task[] => createRandom(seed).sample(tasks, most);
  if (file !== undefined) {
    const tasks = atMost(await readTaskFile(file, await listRepositoryFiles(repo)), maxTasks);
    return { tasks, functions: functionFinder({}), truthVersion: null, caveats: [] };
  }
  const isMined = cases === undefined && blast === undefined;
  const most = isMined ? (maxTasks ?? DEFAULT_MINED_TASKS) : maxTasks;
  // Changes are mined only on request: `git diff` answers them.
  const wanted = suites ?? POSED_KINDS.filter((kind) => !isMined || kind !== "changes");
  const sizes = Object.fromEntries(wanted.map((kind) => [kind, most]));
  const truth = await buildTruth({ repo, cases, blast, suites: wanted, seed, sizes, signal, onProgress });
  const posed = truth.cases.flatMap((known) =>
    known.state === "scored" && wanted.some((kind) => kind === known.kind)
      ? [{ id: known.id, kind: known.kind, ...poseCase(known, truth.extensions) }]
      : [],
  );
  // Mined tasks are those that a graph could help with. Others only make up the number.
  const isFirst = ({ expected }: Task): boolean => !isMined || suites !== undefined || expected?.type === "functions";
  const first = atMost(posed.filter(isFirst), most);
  const others = posed.filter((task) => !isFirst(task));
  return {
    tasks: [...first, ...atMost(others, (most ?? first.length) - first.length)],
    functions: functionFinder(truth.functions ?? {}),
    truthVersion: truth.truth_version,
    caveats: truth.caveats,
  };
}
