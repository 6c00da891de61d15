import { existsSync } from "node:fs";
import { readdir, rename } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type AgentTrial, agentTrialSchema } from "@plumbline/results";
import { cacheDir, describeFileError, InputError, type Journal, openJournal } from "@plumbline/safe-files";
import lockfile from "proper-lockfile";
import { z } from "zod";

const PLAN = "plan";
const planSchema = z.object({ fingerprint: z.string() });

/** The trials that have been paid for. Each is written as soon as it ends, under its position in the plan. */
export interface TrialFolder {
  dir: string;
  finished: Map<number, AgentTrial>;
  /** Trials that were started and never finished. What they cost is unknown. */
  interrupted: number;
  /** Relative to `dir`. */
  transcriptOf(position: number): string;
  save(position: number, trial: AgentTrial): Promise<void>;
  close(): Promise<void>;
}

export interface TrialFolderOptions {
  /** Of everything that decides what a trial is. */
  fingerprint: string;
  dir: string | undefined;
  resume: boolean;
}

export async function openTrialFolder({ fingerprint, dir: given, resume }: TrialFolderOptions): Promise<TrialFolder> {
  const dir = given === undefined ? await cachedRun(fingerprint, resume) : resolve(given);
  if (resume && !existsSync(join(dir, `${PLAN}.json`))) {
    throw new Error(
      "There is no earlier run with these settings to resume. Repeat its flags exactly, or drop --resume.",
    );
  }
  const journal = await openJournal(dir);
  const close = await lock(dir);
  try {
    await (resume ? checkPlan : writePlan)(journal, dir, fingerprint);
    const finished = await readTrials(journal, dir);
    return {
      dir,
      finished,
      interrupted: await setAsideInterrupted(dir, finished),
      transcriptOf: (position) => `${stemOf(position)}.jsonl`,
      async save(position: number, trial: AgentTrial): Promise<void> {
        await journal.save(stemOf(position), trial);
        finished.set(position, trial);
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function stemOf(position: number): string {
  return `trial-${String(position + 1).padStart(4, "0")}`;
}

function positionOf(name: string, extension: string): number | undefined {
  const [, number, rest] = /^trial-(\d+)(.*)$/.exec(name) ?? [];
  return rest === extension ? Number(number) - 1 : undefined;
}

/** The latest run of this plan when resuming; otherwise a new folder beside it. */
async function cachedRun(fingerprint: string, resume: boolean): Promise<string> {
  const parent = cacheDir("agent-trials", fingerprint.slice(0, 12));
  const runs = (await readdir(parent).catch(() => [])).sort();
  return join(parent, (resume && runs.at(-1)) || new Date().toISOString().replace(/[:.]/g, "-"));
}

async function lock(dir: string): Promise<() => Promise<void>> {
  try {
    // A lock lost to a stall must not crash a run that is spending money, as the default handler would.
    const release = await lockfile.lock(dir, { lockfilePath: join(dir, ".lock"), onCompromised: () => {} });
    return () => release().catch(() => undefined);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw describeFileError(dir, error);
    throw new InputError(dir, undefined, "another run is using this folder. Wait for it to end.");
  }
}

async function writePlan(journal: Journal, dir: string, fingerprint: string): Promise<void> {
  if ((await readdir(dir)).some((name) => name !== ".lock" && name !== `${PLAN}.json`)) {
    const problem = "this folder is not empty. Give --resume to go on with its trials, or name another.";
    throw new InputError(dir, undefined, problem);
  }
  await journal.save(PLAN, { fingerprint });
}

async function checkPlan(journal: Journal, dir: string, fingerprint: string): Promise<void> {
  if ((await journal.read(PLAN, planSchema)).fingerprint === fingerprint) return;
  const problem =
    "these trials had another agent, tool, task or source. Repeat that run's flags, or name another folder.";
  throw new InputError(dir, undefined, problem);
}

/** All of them, since those past the end of a shortened plan were paid for too. */
async function readTrials(journal: Journal, dir: string): Promise<Map<number, AgentTrial>> {
  const trials = new Map<number, AgentTrial>();
  for (const position of (await readdir(dir)).sort().flatMap((name) => positionOf(name, ".json") ?? [])) {
    trials.set(position, await journal.read(stemOf(position), agentTrialSchema));
  }
  return trials;
}

async function setAsideInterrupted(dir: string, finished: Map<number, AgentTrial>): Promise<number> {
  const names = await readdir(dir);
  let count = names.filter((name) => name.startsWith("interrupted-")).length;
  for (const name of names) {
    const position = positionOf(name, ".jsonl");
    if (position === undefined || finished.has(position)) continue;
    count += 1;
    await rename(join(dir, name), join(dir, `interrupted-${count}-${name}`));
  }
  return count;
}
