import { basename, resolve } from "node:path";
import {
  buildCallerCases,
  type CallerCases,
  type Control,
  describeResolution,
  readControls,
  readUses,
  type Snapshot,
  takeSnapshot,
} from "@plumbline/cases";
import { describeEnvironment, type EvaluationResult, toolCaveats } from "@plumbline/results";
import { auditToolTelemetry, resolveTool, type Tool, transportOf } from "@plumbline/tool-adapters";
import { traitsOf } from "@plumbline/truth-readers";
import { putControls } from "../run-controls.js";
import { callerScores, checksOf, concludeOn, figuresOf, notMeasured, samplingCaveats } from "./findings.js";
import { type ObserveOptions, observe } from "./observe.js";
import { type DecisionRule, decide, readRule } from "./rule.js";

/** A few build scripts in another language should not decide whether a tool is adopted. */
const LEAST_LANGUAGE_SHARE = 0.05;
const MAX_QUERIES = 1000;

export interface EvaluateOptions extends ObserveOptions {
  /** A tool spec. */
  tool: string;
  /** Names whose callers are asked for, such as `Alarm.Ring`. By default some are chosen from the source. */
  symbols?: readonly string[] | undefined;
  /** How many to choose. By default, as many as a comparison asks. */
  queries?: number | undefined;
  seed?: number | undefined;
  /** A folder of controls. By default, the shipped ones. */
  controls?: string | undefined;
  /** Changes to the decision rule, or the path of a JSON file of them. */
  rule?: DecisionRule | string | undefined;
  /** Default true. */
  auditTelemetry?: boolean | undefined;
  /** The command line that asked for this, stored for replay. */
  argv?: readonly string[] | undefined;
}

/** Measures one tool on one repository, and decides by a stated rule whether to adopt it. */
export async function evaluateTool(options: EvaluateOptions): Promise<EvaluationResult> {
  const { repo, node, signal, onProgress } = options;
  // All that the user gave is checked before the install and the index, which take minutes.
  const rule = typeof options.rule === "string" ? await readRule(options.rule) : options.rule;
  const allControls = await readControls({ dir: options.controls, signal });
  const snapshot = await takeSnapshot({ repo, signal, onProgress });
  const { commit, dirty, languages, cases } = await findCases(options, snapshot);
  const resolution = describeResolution(await readUses({ repo, snapshot }));
  const { chosen, uncovered } = controlsFor(languages, allControls);
  const tool = await resolveTool(options.tool, { node, signal, onProgress });
  const via = transportOf(tool, options.via);

  const observation = await observe(tool, cases, { ...options, snapshot });
  const { baseline, census } = observation;
  const caller_scores = [{ spec: tool.spec, ...observation }, baseline].map(({ spec, callers }) => ({
    spec,
    ...callerScores(callers),
  }));
  const controls = chosen.length === 0 ? null : await putControls(chosen, [tool], options);
  const audit = await auditIfWanted(tool, options);
  const evidence = { ...observation, caller_scores, controls, telemetry: audit.telemetry };
  const decision = decide(figuresOf(evidence), rule, ["measured", "failed"].includes(census.edges.state));
  const { spec, name, version, licence } = tool;
  return {
    kind: "evaluation",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: concludeOn(`${name} ${version}`, evidence, decision),
    caveats: [
      ...(controls?.caveats ?? toolCaveats(tool.spec, via, tool.verified[via], tool.notice)),
      ...audit.caveats,
      ...resolution.caveats,
      ...samplingCaveats(evidence, decision),
    ],
    environment: describeEnvironment(),
    tool: { spec, name, version, licence, sha256: (await tool.identify()).sha256 },
    repository: { name: basename(resolve(repo)), commit, dirty, languages },
    resolvers: resolution.languages,
    caller_unit: "function",
    ...evidence,
    decision,
    checks: checksOf(decision),
    not_measured: notMeasured(evidence, uncovered),
    replay: replayOf(options, chosen, audit.telemetry?.status === "audited"),
  };
}

async function findCases(
  { repo, symbols, queries: count, seed }: EvaluateOptions,
  snapshot: Snapshot,
): Promise<CallerCases> {
  if ((symbols?.length ?? count ?? 0) > MAX_QUERIES)
    throw new Error(`An evaluation asks at most ${MAX_QUERIES} queries.`);
  const found = await buildCallerCases({ repo, snapshot, symbols, count, seed });
  if (found.cases.some(({ functions }) => functions.length > 0)) return found;
  // With nothing to find, any verdict would be about the repository and not the tool.
  const which = symbols ? "none of --symbols" : "no function in a language that Plumbline reads";
  throw new Error(`In ${repo}, ${which} is surely called by another function, so there is nothing to ask the tool.`);
}

function controlsFor(
  languages: CallerCases["languages"],
  controls: Control[],
): { chosen: Control[]; uncovered: string[] } {
  const total = languages.reduce((sum, { files }) => sum + files, 0);
  const dialect = (name: string): string => traitsOf(name).dialectOf ?? name;
  const main = new Set(
    languages.filter(({ files }) => files >= total * LEAST_LANGUAGE_SHARE).map(({ name }) => dialect(name)),
  );
  const chosen = controls.filter((control) => control.languages.some((name) => main.has(dialect(name))));
  const covered = new Set(chosen.flatMap((control) => control.languages.map(dialect)));
  return { chosen, uncovered: [...main].filter((name) => !covered.has(name)) };
}

/** An audit that breaks must not cost the measurements already made. */
async function auditIfWanted(
  tool: Tool,
  { auditTelemetry = true, signal, onProgress }: EvaluateOptions,
): Promise<Pick<EvaluationResult, "telemetry" | "caveats">> {
  try {
    const telemetry = auditTelemetry ? await auditToolTelemetry(tool, { signal, onProgress }) : null;
    return { telemetry, caveats: telemetry?.status === "audited" ? telemetry.caveats : [] };
  } catch (error) {
    signal?.throwIfAborted();
    return { telemetry: null, caveats: [{ code: "audit_failed", message: (error as Error).message }] };
  }
}

function replayOf(
  { argv, tool, repo, controls, via }: EvaluateOptions,
  chosen: Control[],
  audited: boolean,
): string[][] {
  const flags = [...(controls ? ["--controls", controls] : []), ...(via ? ["--via", via] : [])];
  const commands = [[...(argv ?? ["three-graphs", "evaluate", "--tool", tool, "--repo", repo, ...flags])]];
  const ids = chosen.map(({ id }) => id).join(",");
  if (chosen.length > 0) commands.push(["three-graphs", "controls", "--tools", tool, ...flags, "--only", ids]);
  if (audited) commands.push(["bench", "telemetry", "audit", "--tool", tool]);
  return commands;
}
