import type { Caveat, CheckResult } from "@plumbline/results";
import { UnsupportedError } from "@plumbline/timing";
import type { Tool } from "@plumbline/tool-adapters";
import type { Loss } from "./accept.js";
import type { CheckOptions, Gate } from "./options.js";

export const ARMS = ["baseline", "candidate"] as const;
export type Arm = (typeof ARMS)[number];

export type GateEvidence = Pick<CheckResult, "graphs" | "answers" | "controls" | "drifts" | "timings">;

/** A check, before the file of known losses and the choice of gates are applied to it. */
export type Finding = CheckResult["checks"][number] & {
  /** Why it does not pass. If that file has them all, it does. */
  losses?: Loss[];
  /** Whether this check would have used a line of that file, had the loss occurred. */
  covers?: (line: string) => boolean;
  /** Neither build can support the gate. */
  unsupported?: boolean;
};

/** What every gate is given. A gate adds to `evidence` and `caveats`, and returns its findings. */
export interface Trial {
  options: CheckOptions;
  tools: Record<Arm, Tool>;
  evidence: GateEvidence;
  caveats: Caveat[];
}

export function unsupported(gate: Gate, name: string, because: string): Finding {
  return { gate, name, outcome: "unmeasured", because, unsupported: true };
}

/** A check that both builds could have had and that was not made. The candidate cannot pass with one. */
export function unjudged(gate: Gate, name: string, because: string): Finding {
  return { gate, name, outcome: "unmeasured", because, error: true };
}

/** The finding when a build lacks what a gate needs. To lose an ability is a failure. */
export function lacking(gate: Gate, name: string, has: Record<Arm, boolean>, what: string): Finding[] {
  if (has.baseline)
    return [{ gate, name, outcome: "fail", because: `The baseline has ${what}, and the candidate has none.` }];
  return [unsupported(gate, name, has.candidate ? `Only the candidate has ${what}.` : `Neither build has ${what}.`)];
}

/** An error in one gate is an unmeasured check, so that the other gates still report. */
export async function orError(
  { options }: Trial,
  checks: [gate: Gate, name: string][],
  work: () => Promise<Finding[]>,
): Promise<Finding[]> {
  try {
    return await work();
  } catch (error) {
    options.signal?.throwIfAborted();
    const finding = error instanceof UnsupportedError ? unsupported : unjudged;
    return checks.map(([gate, name]) => finding(gate, name, (error as Error).message));
  }
}
