import { compareControls, controlsAllErred, runControls } from "@plumbline/comparison";
import { type ControlChange, type ControlOutcome, type ControlsResult, counted } from "@plumbline/results";
import { type Loss, lossLine } from "./accept.js";
import { type Arm, type Finding, type Trial, unsupported } from "./finding.js";

/** Fails on a control that the baseline passed and the candidate does not. One that both fail is not held against it. */
export async function controlsGate({ tools, options, evidence }: Trial): Promise<Finding[]> {
  const { controls, only, signal, onProgress } = options;
  const run = async (arm: Arm): Promise<{ result: ControlsResult; spec: string }> => {
    const { spec } = tools[arm];
    const result = await runControls({ tools: [spec], controls, only, signal, onProgress });
    if (!controlsAllErred(result)) return { result, spec };
    const outcomes = result.controls.flatMap((control) => control.tools[spec] ?? []);
    const cause = outcomes.flatMap(({ message, callers }) => [message, callers[0]?.message]).find(Boolean);
    throw new Error(`The ${arm} ended every control in an error. ${cause}`);
  };
  const [baseline, candidate] = [await run("baseline"), await run("candidate")];
  const { compared, changes } = compareControls(baseline, candidate);
  if (compared === 0) return [unsupported("controls", "controls", "The baseline can be judged on no control.")];
  evidence.controls.push(...changes);
  const broken = changes.filter(({ change }) => change === "broken");
  const because = `Of ${counted(compared, "control")}, ${broken.length} broke and ${counted(changes.length - broken.length, "was", "were")} fixed.`;
  const ran = candidate.result.controls.map(({ id }) => `${lossLine("control", id)}:`);
  const covers = (line: string): boolean =>
    only === undefined ? line.startsWith("control ") : ran.some((start) => `${line}:`.startsWith(start));
  const outcome = broken.length > 0 ? "fail" : "pass";
  return [{ gate: "controls", name: "controls", outcome, because, losses: broken.flatMap(brokenRules), covers }];
}

/** The control's id alone accepts a wrong result on its rules, but not a crash. */
function brokenRules({ id, before, after }: ControlChange): Loss[] {
  const rulesOf = ({ edges, callers }: ControlOutcome): [rule: string, verdict: string][] => [
    ...edges.map(({ rule, from, to, verdict }): [string, string] => [`${rule} ${from} -> ${to}`, verdict]),
    ...callers.map(({ symbol, verdict }): [string, string] => [`callers of ${symbol}`, verdict]),
  ];
  const later = rulesOf(after);
  return rulesOf(before).flatMap(([rule, was], at) => {
    const verdict = later[at]?.[1] ?? "error";
    if (was !== "pass" || verdict === "pass") return [];
    const line = lossLine("control", `${id}:`, rule, `(${verdict})`);
    return { line, short: verdict === "fail" ? lossLine("control", id) : undefined };
  });
}
