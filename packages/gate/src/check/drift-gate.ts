import { counted, type DriftResult, type DriftStep } from "@plumbline/results";
import { runDrift, UnsupportedError } from "@plumbline/timing";
import { type Loss, lossLine } from "./accept.js";
import { type Arm, type Finding, lacking, type Trial, unjudged } from "./finding.js";

/** Fails on a scripted edit after which the candidate's synced graph is further from a fresh one than the baseline's. */
export async function driftGate({ tools, options, evidence }: Trial): Promise<Finding[]> {
  const { timeoutSeconds, signal, onProgress } = options;
  const replay = async (arm: Arm): Promise<DriftStep[]> => {
    const result = await runDrift({ tool: tools[arm], edits: ["all"], timeoutSeconds, signal, onProgress }).catch(
      (error: unknown): DriftResult | null => {
        if (error instanceof UnsupportedError) return null;
        throw error;
      },
    );
    if (result) evidence.drifts.push(result);
    return result?.steps ?? [];
  };
  const covers = (line: string): boolean => line.startsWith("drift ");
  const found = (outcome: Finding["outcome"], because: string, losses: Loss[] = []): Finding[] => [
    { gate: "drift", name: "drift", outcome, because, losses, covers },
  ];
  const candidate = await replay("candidate");
  const drifting = candidate.filter(({ identical }) => !identical);
  const tested = candidate.filter(testsSync).length;
  if (drifting.length === 0 && tested > 0)
    return found("pass", `The synced graph equals a fresh one after ${counted(tested, "edit")}.`);
  const baseline = await replay("baseline");
  if (drifting.length === 0) {
    const has = { baseline: baseline.some(testsSync), candidate: false };
    return lacking("drift", "drift", has, "a sync that the scripted edits can test");
  }
  const worse = drifting.filter((step) => {
    const before = baseline.find(({ edit }) => edit === step.edit);
    return (
      before === undefined || before.identical || rowsOf(step, "removed", "added") > rowsOf(before, "removed", "added")
    );
  });
  if (worse.length === 0)
    return found("pass", `The candidate drifts after ${counted(drifting.length, "edit")}, as the baseline does.`);
  if (worse.every(({ repeatable }) => repeatable === false)) {
    return [unjudged("drift", "drift", "Two fresh indexes by the candidate differ, so its sync cannot be judged.")];
  }
  const losses = worse.map((step) => ({
    line: lossLine(
      `drift ${step.edit}: ${counted(rowsOf(step, "removed"), "row")} missing, ${rowsOf(step, "added")} extra`,
    ),
    short: `drift ${step.edit}`,
  }));
  const edits = worse.map(({ edit }) => edit).join(", ");
  return found("fail", `The candidate drifts more than the baseline after ${edits}.`, losses);
}

function testsSync({ rebuilt, graph_changed }: DriftStep): boolean {
  return !rebuilt && graph_changed;
}

function rowsOf({ surfaces }: DriftStep, ...changes: ("removed" | "added")[]): number {
  return Object.values(surfaces)
    .flatMap((surface) => changes.map((change) => surface[change]))
    .reduce((sum, rows) => sum + rows, 0);
}
