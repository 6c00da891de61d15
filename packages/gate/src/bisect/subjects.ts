import { existsSync } from "node:fs";
import { readControls } from "@plumbline/cases";
import { runControls } from "@plumbline/comparison";
import type { CheckOptions } from "../check/options.js";
import { runCheck } from "../check/run-check.js";
import { doubtAbout } from "../check/summarize.js";
import { edgeSubject } from "./edge-subject.js";
import type { State, Subject } from "./search.js";

/** What to look at in each release. Give one of `control`, `edge` and `gates`. */
export interface SubjectOptions extends Omit<CheckOptions, "baseline" | "candidate"> {
  /** The folder of one control, or the id of a shipped one. */
  control?: string | undefined;
  /** Two places in `dir`, each `FILE:LINE` for a declaration or `FILE` for top-level code. */
  edge?: readonly string[] | undefined;
}

/** `ends` are the specs of the older and the newer release. */
export async function subjectOf(options: SubjectOptions, ends: [string, string]): Promise<Subject> {
  const { control, edge, gates } = options;
  if ([control, edge, gates].filter((choice) => choice !== undefined).length !== 1) {
    throw new Error("Say what to look for, with one of --control DIR, --edge FROM,TO and --gates LIST.");
  }
  if (control !== undefined) return controlSubject(control, options);
  return edge === undefined ? gatesSubject(options, ends) : edgeSubject(edge, options.dir, options.signal);
}

async function controlSubject(control: string, { signal }: SubjectOptions): Promise<Subject> {
  const isId = !existsSync(control) && /^[\w-]+$/.test(control);
  const choice = isId ? { only: [control] } : { dir: control };
  const [first, ...others] = await readControls({ ...choice, signal });
  if (!first || others.length > 0) throw new Error(`${control} holds several controls. Give the folder of one.`);
  return {
    name: `the control ${first.id}`,
    async observe(spec): Promise<State> {
      const outcome = (await runControls({ tools: [spec], controls: first.dir, signal })).controls[0]?.tools[spec];
      const sides = Object.entries({ graph: outcome?.graph, query: outcome?.query });
      const judged = sides.filter(([, verdict]) => verdict === "pass" || verdict === "fail");
      if (judged.length > 0) return Object.fromEntries(judged) as State;
      throw new Error(outcome?.message ?? outcome?.callers[0]?.message ?? "It supports none of the control's rules.");
    },
  };
}

/**
 * Each release is checked against the older end. If the newer end passes that check, the change may be a gain, which
 * shows as a loss the other way round; each release is then checked against the newer end.
 */
async function gatesSubject(options: SubjectOptions, [older, newer]: [string, string]): Promise<Subject> {
  const check = async (baseline: string, candidate: string): Promise<string> => {
    if (baseline === candidate) return "pass";
    const result = await runCheck({ ...options, baseline, candidate });
    const doubt = doubtAbout(result, { bisecting: true });
    if (doubt !== null) throw new Error(doubt);
    return result.verdict;
  };
  const forward = await check(older, newer);
  const baseline = forward === "fail" ? older : newer;
  return {
    name: `the check of ${options.gates?.join(", ")} against ${baseline}`,
    observe: async (spec) => ({ check: baseline === older && spec === newer ? forward : await check(baseline, spec) }),
  };
}
