import { hash } from "node:crypto";
import { type AgentTrials, type Caveat, caveatIf, counted, describeEnvironment } from "@plumbline/results";
import { SCORER_VERSION } from "@plumbline/retrieval-scoring";
import stableStringify from "fast-json-stable-stringify";
import type { Driver } from "../drivers/driver.js";
import { agentEnvironment } from "../drivers/environment.js";
import { selectDriver } from "../drivers/select.js";
import { parseServerEnv, resolveServers } from "../servers/resolve.js";
import { driverCaveat, outcomeCaveats } from "./caveats.js";
import { concludeTrials } from "./conclude.js";
import { executeTrials } from "./execute.js";
import { offerIn } from "./offer.js";
import type { TrialOptions } from "./options.js";
import { planTrials, WITHOUT } from "./plan.js";
import { POSED_KINDS } from "./prompts.js";
import type { TrialSetup } from "./run-trial.js";
import { spendingOf } from "./spending.js";
import { openSubject, type Subject } from "./subject.js";
import { summarizeTrials } from "./summarize.js";
import { openTrialFolder } from "./trial-folder.js";

const DEFAULT_REPEATS = 2;
const DEFAULT_TIMEOUT_MS: number = 15 * 60 * 1000;
const MAX_TRIALS = 10_000;

/** Puts each task to an agent with and without each tool's MCP server, and compares the pairs. This spends money. */
export async function runTrials(options: TrialOptions): Promise<AgentTrials> {
  const { repos, seed = 1, timeoutMs = DEFAULT_TIMEOUT_MS, prices, signal } = options;
  const driver = selectDriver(options);
  checkOptions(options, driver);
  const own = options.dryRun ? { env: {} } : await driver.readLogin();
  const login = { ...own, env: agentEnvironment(own.env, options.agentEnv) };
  const serverEnv = parseServerEnv(options.serverEnv);
  const servers = await resolveServers(options.tools, options);
  const setup = { driver, login, servers, serverEnv, timeoutMs, prices, signal };
  const indexFolders = servers.flatMap((server) => server.indexFolders);
  const subjects: Subject[] = [];
  try {
    for (const repo of repos) {
      subjects.push(
        await openSubject({ repo, taken: subjects.map(({ facts }) => facts.name), indexFolders, seed }, options),
      );
    }
    const planned = plannedResult(setup, subjects, { ...options, seed });
    return options.dryRun ? planned : await carryOut(planned, setup, subjects, options);
  } finally {
    for (const { snapshot } of subjects) await snapshot.close();
  }
}

function checkOptions(options: TrialOptions, driver: Driver): void {
  const { repos, tools, tasks, cases, blast, suites, maxCostUsd, prices } = options;
  const unknown = suites?.find((kind) => !POSED_KINDS.includes(kind));
  if (unknown !== undefined) throw new Error(`--suites takes ${POSED_KINDS.join(", ")}, not "${unknown}".`);
  if (tasks !== undefined && suites !== undefined) throw new Error("Give --tasks or --suites, not both.");
  if (repos.length === 0 || tools.length === 0) throw new Error("Give at least one repository and one tool.");
  if (tasks !== undefined && (cases ?? blast) !== undefined) throw new Error("Give --tasks or case files, not both.");
  if (repos.length > 1 && (tasks ?? cases ?? blast) !== undefined) {
    throw new Error("A file of tasks or cases is about one repository. Give one --repo, or let the tasks be mined.");
  }
  if (maxCostUsd !== undefined && !driver.mayReportCost && !prices) {
    throw new Error(
      `${driver.name} reports no cost, so --max-cost needs --prices INPUT,CACHED,OUTPUT in dollars a million tokens.`,
    );
  }
}

function plannedResult(
  { driver, servers }: TrialSetup,
  subjects: Subject[],
  options: TrialOptions & { seed: number },
): AgentTrials {
  const { seed, repeats = DEFAULT_REPEATS, maxCostUsd } = options;
  const tasks = subjects.flatMap((subject) => subject.tasks);
  const arms = [{ name: WITHOUT, version: null }, ...servers.map(({ spec, version }) => ({ name: spec, version }))];
  const size = sizeOf({ tasks, arms, repeats });
  if (tasks.length * arms.length * repeats > MAX_TRIALS) {
    throw new Error(`${size} is more than the limit of ${MAX_TRIALS} trials. Lower --repeats or --max-tasks.`);
  }
  const plan = planTrials(
    tasks.map(({ id }) => id),
    arms.map(({ name }) => name),
    repeats,
    seed,
  );
  const rows = { repositories: subjects.map(({ facts }) => facts), tasks, trials: [] };
  const unlimited = caveatIf(
    Boolean(options.dryRun) && maxCostUsd === undefined,
    "no_cost_limit",
    "There is no limit on cost. Give --max-cost.",
  );
  return {
    kind: "agent-trials",
    schema_version: 2,
    when: new Date().toISOString(),
    conclusion: {
      tone: "neutral",
      text: `A dry run: ${counted(plan.length, "trial")} would run (${size}). Nothing was spent.`,
    },
    caveats: [driverCaveat(driver), ...[...servers, ...subjects].flatMap(({ caveats }) => caveats), ...unlimited],
    state: "planned",
    environment: describeEnvironment(),
    agent: { driver: driver.name, model: options.model ?? null },
    commands: [null, ...servers].map((server) => ({
      arm: server?.spec ?? WITHOUT,
      argv: driver.argv({ ...offerIn("TRIAL_DIR", server?.name), prompt: "PROMPT", budgetUsd: maxCostUsd }),
    })),
    scorer_version: SCORER_VERSION,
    truth_version: subjects[0]?.truthVersion ?? null,
    seed,
    repeats,
    max_cost_usd: maxCostUsd ?? null,
    spent_usd: null,
    trials_dir: null,
    plan,
    ...rows,
    ...summarizeTrials(arms, rows),
  };
}

function sizeOf({ tasks, arms, repeats }: { tasks: unknown[]; arms: unknown[]; repeats: number }): string {
  return `${counted(tasks.length, "task")} × ${counted(arms.length, "arm")} × ${counted(repeats, "repeat")}`;
}

async function carryOut(
  planned: AgentTrials,
  setup: TrialSetup,
  subjects: Subject[],
  options: TrialOptions,
): Promise<AgentTrials> {
  const { trialsDir: dir, resume = false, maxCostUsd, onProgress } = options;
  const folder = await openTrialFolder({ fingerprint: fingerprintOf(planned, setup, subjects), dir, resume });
  let stop: Caveat | null;
  try {
    const left = planned.plan.filter((_, position) => !folder.finished.has(position)).length;
    const done = left < planned.plan.length ? `, less ${planned.plan.length - left} done` : "";
    const limit = maxCostUsd === undefined ? "with no limit on cost" : `within $${maxCostUsd}`;
    onProgress?.({ message: `About to run ${counted(left, "trial")} (${sizeOf(planned)}${done}), ${limit}` });
    onProgress?.({ message: `Keeping each trial in ${folder.dir}; --resume goes on after a stop` });
    stop = await executeTrials({ setup, subjects, plan: planned.plan, folder, maxCostUsd, onProgress });
  } finally {
    await folder.close();
  }
  const trials = planned.plan.flatMap((_, position) => folder.finished.get(position) ?? []);
  const spending = spendingOf(trials, folder.interrupted);
  const summary = summarizeTrials(planned.arms, { ...planned, trials });
  const { tone, text } = concludeTrials(summary);
  return {
    ...planned,
    ...summary,
    conclusion: {
      tone,
      text: stop ? `Stopped after ${trials.length} of ${counted(planned.plan.length, "trial")}. ${text}` : text,
    },
    caveats: [...(stop ? [stop] : []), ...planned.caveats, ...outcomeCaveats(summary, trials, spending)],
    state: stop ? "stopped" : "finished",
    agent: {
      ...planned.agent,
      model: trials.find(({ activity }) => activity?.model)?.activity?.model ?? planned.agent.model,
    },
    spent_usd: spending.reported,
    trials_dir: folder.dir,
    trials,
  };
}

/** The cost limit, the timeout and the number of repeats may change on resuming: they do not change what a trial is. */
function fingerprintOf(planned: AgentTrials, { driver, serverEnv, prices }: TrialSetup, subjects: Subject[]): string {
  const { tasks, arms, seed, scorer_version } = planned;
  const argv = driver.argv({ ...offerIn("", undefined), prompt: "", budgetUsd: undefined });
  const source = subjects.map(({ contentHash }) => contentHash);
  const settings = { tasks, arms, seed, scorer_version, argv, serverEnv, prices, source };
  return hash("sha256", stableStringify(settings));
}
