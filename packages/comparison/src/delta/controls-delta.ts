import type { Check } from "@plumbline/budget";
import { type ComparisonDelta, type ControlsResult, counted, listed } from "@plumbline/results";
import { compareControls } from "../controls/index.js";
import { type DeltaOptions, pairingCaveats, sideOf } from "./delta.js";
import { onlyTool, pairTools } from "./pair-tools.js";

/** Says which controls were fixed and which were broken between two results. A control has no noise, so one is enough to fail. */
export function controlsDeltaOf(
  old: ControlsResult,
  next: ControlsResult,
  options: DeltaOptions = {},
): ComparisonDelta {
  const { pairs, unpaired } = pairTools(onlyTool(old.tools, options.oldTool), onlyTool(next.tools, options.newTool));
  const controls = pairs.map(([before, after]) => ({
    old: sideOf(before),
    new: sideOf(after),
    ...compareControls({ result: old, spec: before.spec }, { result: next, spec: after.spec }),
  }));
  if (controls.every(({ compared }) => compared === 0)) {
    throw new Error("The results have no control in common that the old one judged. Run both on the same controls.");
  }
  const checks = controls.flatMap(({ new: { spec }, compared, changes }): Check[] => {
    const clauses = (["broken", "fixed"] as const).flatMap((change) => {
      const ids = changes.flatMap((each) => (each.change === change ? each.id : []));
      return ids.length === 0 ? [] : `${change === "broken" ? "broke" : "fixed"} ${listed(ids)}`;
    });
    const because = `Of ${counted(compared, "control")}, ${spec} ${clauses.join(", and ") || "fixed and broke none"}.`;
    const outcome = changes.some(({ change }) => change === "broken") ? "fail" : "pass";
    return compared === 0 ? [] : [{ name: `controls: ${spec}`, outcome, because }];
  });
  const against = checks.some(({ outcome }) => outcome !== "pass");
  const changed = controls.some(({ changes }) => changes.length > 0);
  const tone = against ? "bad" : changed ? "good" : "neutral";
  return {
    kind: "three-graphs-delta",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: { tone, text: checks.map(({ because }) => because).join(" ") },
    caveats: pairingCaveats(controls, unpaired, options),
    commit: null,
    old_when: old.when,
    new_when: next.when,
    against,
    checks,
    controls,
    tools: [],
  };
}
