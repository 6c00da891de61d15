import { join } from "node:path";
import type { AgentTrial, Caveat } from "@plumbline/results";
import type { RunControls } from "../controls.js";
import type { Slot } from "./plan.js";
import { runTrial, type TrialSetup } from "./run-trial.js";
import { type Spending, spendingOf } from "./spending.js";
import type { Subject } from "./subject.js";
import type { TrialFolder } from "./trial-folder.js";

/** An arm that fails this many trials before it finishes one is broken, and more would waste money. */
const FAILURES_TO_GIVE_UP = 3;

export interface Execution extends Pick<RunControls, "onProgress"> {
  setup: TrialSetup;
  subjects: Subject[];
  plan: Slot[];
  folder: TrialFolder;
  maxCostUsd: number | undefined;
}

/** Runs the trials that the folder lacks, in order. Gives the reason if it stopped early. */
export async function executeTrials(execution: Execution): Promise<Caveat | null> {
  const { setup, subjects, plan, folder, maxCostUsd, onProgress } = execution;
  const tasks = new Map(subjects.flatMap((subject) => subject.tasks.map((task) => [task.id, { task, subject }])));
  const arms = setup.servers.length + 1;
  const thisSession: AgentTrial[] = [];
  for (const [position, slot] of plan.entries()) {
    const about = tasks.get(slot.task);
    if (!about || folder.finished.has(position)) continue;
    const spending = spendingOf([...folder.finished.values()], folder.interrupted);
    // A task is begun only if all of its arms look affordable: half a pair compares nothing.
    const ahead = position % arms === 0 ? arms : 0;
    const stop = brokenArm(thisSession, slot.arm) ?? overLimit(spending, ahead, maxCostUsd, thisSession);
    if (stop) return stop;

    const spent = spending.reported === null ? "" : `, $${spending.reported.toFixed(2)} spent`;
    onProgress?.({ message: `${slot.task}, ${slot.arm}${spent}`, done: folder.finished.size, total: plan.length });
    const outcome = await runTrial(setup, {
      ...about,
      server: setup.servers.find(({ spec }) => spec === slot.arm) ?? null,
      transcript: join(folder.dir, folder.transcriptOf(position)),
      budgetUsd: maxCostUsd === undefined ? undefined : maxCostUsd - spending.charged,
    });
    const trial = { ...slot, ...outcome };
    await folder.save(position, trial);
    thisSession.push(trial);
  }
  return null;
}

function brokenArm(trials: AgentTrial[], arm: string): Caveat | null {
  const own = trials.filter((trial) => trial.arm === arm);
  if (own.length < FAILURES_TO_GIVE_UP || own.some(({ status }) => status !== "failed")) return null;
  return {
    code: "stopped_failing",
    message: `Stopped, because every trial of "${arm}" failed. The last: ${own.at(-1)?.problem}`,
  };
}

function overLimit(
  spending: Spending,
  ahead: number,
  limit: number | undefined,
  thisSession: AgentTrial[],
): Caveat | null {
  if (limit === undefined) return null;
  if (spending.reported === null && thisSession.some(({ wall_ms }) => wall_ms !== null)) {
    const message =
      "Stopped, because the agent reported no cost, so --max-cost cannot be kept. Give --prices, or drop it.";
    return { code: "stopped_cost_unknown", message };
  }
  if (spending.charged < limit && spending.charged + ahead * spending.expected <= limit) return null;
  const message = `Stopped at $${spending.charged.toFixed(2)} to keep within $${limit}. Raise --max-cost and give --resume to go on.`;
  return { code: "stopped_at_max_cost", message };
}
