import { type AgentArm, type AgentTrial, type Caveat, caveatIf, counted } from "@plumbline/results";
import { fewTasksCaveat } from "../compare/describe.js";
import type { Driver } from "../drivers/driver.js";
import { WITHOUT } from "./plan.js";
import type { Spending } from "./spending.js";
import type { TrialSummary } from "./summarize.js";

export function driverCaveat({ name, tested }: Driver): Caveat {
  if (tested !== null) {
    const message = `The ${name} driver was tested with ${tested} and a scripted model. It is unverified with a live model, and with other versions.`;
    return { code: "driver_unverified", message };
  }
  const message =
    "The agent was a command of your own, and the figures are what it reported. Those of a scripted program say nothing about a model.";
  return { code: "custom_agent", message };
}

export function outcomeCaveats(
  { arms, comparisons }: TrialSummary,
  trials: AgentTrial[],
  spending: Spending,
): Caveat[] {
  const plain = trials.filter(({ status, activity }) => status === "ok" && activity === null).length;
  const formless = trials.filter(
    ({ status, answer, correctness }) => status === "ok" && answer === null && correctness === 0,
  );
  const models = new Set(trials.flatMap(({ activity }) => activity?.model ?? []));
  const control = trials.filter(({ arm, status }) => arm === WITHOUT && status === "ok");
  const others = new Set(
    control.flatMap(({ activity }) => [...(activity?.mcp_offered ?? []), ...(activity?.mcp_used ?? [])]),
  );
  return [
    ...arms.flatMap((arm) => armCaveats(arm, trials)),
    ...comparisons.filter(({ pairs }) => pairs !== 0).flatMap(fewTasksCaveat),
    ...caveatIf(
      plain > 0,
      "no_transcript",
      `${counted(plain, "trial")} printed no transcript, so only time and correctness are known, and not whether the server was used.`,
    ),
    ...caveatIf(
      formless.length > 0,
      "no_answer_found",
      `No answer was found in the reply of ${counted(formless.length, "trial")}; each scored 0.`,
    ),
    ...caveatIf(
      others.size > 0,
      "other_servers",
      `The arm without a tool had other MCP servers: ${[...others].join(", ")}.`,
    ),
    ...caveatIf(models.size > 1, "mixed_agents", `The trials were by different models: ${[...models].join(", ")}.`),
    ...caveatIf(
      spending.reported !== null && spending.unreported > 0,
      "cost_incomplete",
      `The amount spent leaves out ${counted(spending.unreported, "trial")} that ended without reporting a cost.`,
    ),
  ];
}

function armCaveats(arm: AgentArm, all: AgentTrial[]): Caveat[] {
  const trials = all.filter((trial) => trial.arm === arm.name);
  const leftOut = (["failed", "contaminated"] as const).flatMap((status) => {
    const first = trials.find((trial) => trial.status === status);
    const message = `"${arm.name}": ${arm[status]} of ${counted(arm.trials, "trial")} ${status}, and left out with their partners. The first, ${first?.task}: ${first?.problem}.`;
    return caveatIf(first !== undefined, `${status}_trials`, message);
  });
  const unused = trials.filter(({ status, used, activity }) => status === "ok" && activity !== null && !used).length;
  const message = `"${arm.name}": in ${unused} of ${counted(arm.ok, "trial")} the server answered no call. They are compared all the same.`;
  return [...leftOut, ...caveatIf(arm.name !== WITHOUT && unused > 0, "tool_not_used", message)];
}
