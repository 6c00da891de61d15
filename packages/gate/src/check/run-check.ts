import { readControls } from "@plumbline/cases";
import { resolveCorpora } from "@plumbline/corpus-registry";
import { type CheckResult, describeEnvironment, toolCaveats } from "@plumbline/results";
import { checkPipelineOptions } from "@plumbline/timing";
import { resolveTool, type Tool, transportOf } from "@plumbline/tool-adapters";
import { readAccepted } from "./accept.js";
import { controlsGate } from "./controls-gate.js";
import { corpusGates } from "./corpus-gates.js";
import { driftGate } from "./drift-gate.js";
import { type Arm, type Finding, orError, type Trial } from "./finding.js";
import { type CheckOptions, GATES, type Gate } from "./options.js";
import { settle, summarizeCheck } from "./summarize.js";
import { timeGate } from "./time-gate.js";

/** Runs every gate on a candidate build and its baseline. Bad options throw; a gate that cannot be run is reported. */
export async function runCheck(options: CheckOptions): Promise<CheckResult> {
  const { corpora: names, dir, corporaRoot, registry, signal, onProgress } = options;
  const when = new Date().toISOString();
  const gates = GATES.filter((gate) => (options.gates ?? GATES).includes(gate));
  if (options.expectGraph === "same" && !gates.includes("graph")) {
    throw new Error("--expect-graph same belongs to the graph gate. Add graph to --gates.");
  }
  const { shard, shardCount } = await checkPipelineOptions(options);
  const accepted = await readAccepted(options.accept);
  if (gates.includes("controls")) await readControls({ dir: options.controls, only: options.only, signal });
  const onCorpus = gates.filter((gate) => gate === "graph" || gate === "answers");
  const needsCorpus = onCorpus.length > 0 || gates.includes("time");
  const corpora = needsCorpus ? await resolveCorpora({ names, dir, corporaRoot, registry, signal, onProgress }) : [];
  const tools = {
    baseline: await resolveBuild(options.baseline, options),
    candidate: await resolveBuild(options.candidate, options),
  };
  const evidence = { graphs: [], answers: [], controls: [], drifts: [], timings: [] };
  const caveats = [...accepted]
    .filter((line) => gates.includes("answers") && /^answers [^:]*$/.test(line))
    .map((line) => ({
      code: "blanket_line_ignored",
      message: `"${line}" names no case, so it accepts nothing. Replace it with the lines that a failure prints.`,
    }));
  const trial: Trial = { options, tools, evidence, caveats };

  const alone = (gate: Gate, run: (trial: Trial) => Promise<Finding[]>): (() => Promise<Finding[]>)[] =>
    gates.includes(gate) ? [() => orError(trial, [[gate, gate]], () => run(trial))] : [];
  const untimed = [
    ...(onCorpus.length > 0 ? corpora.map((corpus) => () => corpusGates(trial, corpus, onCorpus)) : []),
    ...alone("controls", controlsGate),
    ...alone("drift", driftGate),
  ];
  // The time gate deals out its own cells from the first shard on, so these are dealt from the last.
  const jobs = [...untimed.filter((_, at) => shardCount - (at % shardCount) === shard), ...alone("time", timeGate)];
  const findings: Finding[] = [];
  for (const job of jobs) findings.push(...(await job()));

  const describe = async (arm: Arm): Promise<CheckResult["baseline"]> => ({
    spec: options[arm],
    version: tools[arm].version,
    sha256: (await tools[arm].identify()).sha256,
  });
  const ofTools = Object.values(tools).flatMap((tool) =>
    toolCaveats(tool.spec, transportOf(tool), tool.verified[transportOf(tool)], tool.notice),
  );
  return summarizeCheck({
    when,
    caveats: [...ofTools, ...corpora.flatMap(({ caveats }) => caveats), ...trial.caveats],
    environment: describeEnvironment(),
    baseline: await describe("baseline"),
    candidate: await describe("candidate"),
    settings: {
      gates,
      corpora: corpora.map(({ name }) => name),
      strict: options.strict ?? false,
      shard_count: shardCount,
    },
    shards: [shard],
    ...settle(findings, accepted, options.gates !== undefined),
    ...trial.evidence,
  });
}

/** A bare path is a build of CodeGraph, as in the other commands of bench. Its spec is spelled out for the gates. */
async function resolveBuild(spec: string, { signal, onProgress }: CheckOptions): Promise<Tool> {
  const tool = await resolveTool(spec, { bare: "codegraph", signal, onProgress });
  const isBare = tool.role !== "custom" && spec.trim().toLowerCase().split(/[@=]/)[0] !== tool.name;
  return isBare ? { ...tool, spec: `${tool.name}=${spec}` } : tool;
}
