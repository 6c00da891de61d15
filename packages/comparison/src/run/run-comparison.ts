import { availableParallelism } from "node:os";
import { readUses, takeSnapshot } from "@plumbline/cases";
import { listAnswerFiles } from "@plumbline/corpus-registry";
import { type ComparisonResult, describeEnvironment } from "@plumbline/results";
import { type LeftOut, resolveTool, resolveTools, type Tool, type Via } from "@plumbline/tool-adapters";
import { quoteFaults } from "../census/excerpts.js";
import { packUses } from "../census/stored-uses.js";
import { BASELINE } from "../recommend/contest.js";
import { anonymize } from "../scoring/anonymize.js";
import type { Settings, ToolEvidence } from "../scoring/evidence.js";
import { summarize } from "../scoring/summarize.js";
import { casesToAsk } from "../suites/index.js";
import { type CaseOptions, chooseCases } from "./choose-cases.js";
import { journalOf, stampOf } from "./earlier-runs.js";
import type { ToolPlan } from "./execute.js";
import { observe } from "./observe.js";
import { planCases } from "./plan.js";
import { chooseProbe } from "./probe.js";
import { readingsOf } from "./readings.js";
import { TOKENIZER } from "./tokens.js";
import { watchSource } from "./watch-source.js";

const DEFAULT_TIMEOUT_MS = 120_000;
/** A result is written and read as one string, and indented it is a few times larger than this. */
const MAX_REPLY_BYTES = 64 * 2 ** 20;

export interface ComparisonOptions extends CaseOptions, Pick<ToolPlan, "onIndexed"> {
  /** Tool specs. By default, every built-in tool that can be had. */
  tools?: string[] | undefined;
  /** False leaves ripgrep out, unless it is named. */
  baseline?: boolean | undefined;
  /** The user's own builds, by the name of the tool. */
  toolPaths?: Record<string, string | undefined> | undefined;
  /** A ready-made graph, for a tool that answers from one. */
  graph?: string | undefined;
  /** A Node for a tool that needs a newer one than ours. */
  node?: string | undefined;
  /** By default, the best for each tool and question. A tool that has only one transport is asked over that. */
  via?: Via | undefined;
  /** 1 by default. The published protocol asks impact at depth 3, and scores the deeper layers too. */
  impactDepth?: number | undefined;
  /** A leading folder to remove from the paths in answers. */
  stripPrefix?: string | undefined;
  /** For one question. */
  timeoutMs?: number | undefined;
  indexTimeoutMs?: number | undefined;
  /** How many questions a tool is asked at once. By default one for each core, but one at a time for a user's own tool. */
  jobs?: number | undefined;
  /** More files to keep from the tools if they lie in the repository, such as earlier reports. */
  withhold?: readonly (string | undefined)[] | undefined;
  /** Ask again what an earlier run asked, where by default its answers are used. */
  fresh?: boolean | undefined;
  /** Keep no name, path, id or commit of the repository. */
  aggregatesOnly?: boolean | undefined;
}

/** Puts the same questions about one repository to each tool, one tool at a time, and scores the answers. */
export async function runComparison(options: ComparisonOptions): Promise<ComparisonResult> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, indexTimeoutMs, fresh = false, impactDepth = 1, via } = options;
  const { jobs = availableParallelism(), onIndexed, signal, onProgress } = options;
  const when = new Date().toISOString();
  const graphStamp = options.graph === undefined ? null : await stampOf(options.graph);
  const snapshot = await takeSnapshot(options);
  const source = watchSource(snapshot);
  const [{ truth, uses, suites, limits }, { tools, leftOut, added }] = await whileInstalling(options, () =>
    chooseCases({ ...options, snapshot }),
  );
  const repo = snapshot.root;
  const named = [options.cases, options.blast, options.truth, truth.case_files.cases, truth.case_files.blast];
  const withheld = await listAnswerFiles(repo, [...named, ...(options.withhold ?? [])]);
  if (withheld.length > 0) {
    const message = `Kept out of each tool's copy for holding answers, though not out of its git history: ${withheld.join(", ")}.`;
    truth.caveats = [...truth.caveats, { code: "answer_files_withheld", message }];
  }
  const questions = planCases({ whole: truth, impactDepth });
  const probe = await chooseProbe(casesToAsk(truth), snapshot);
  const shared = { via, repo, withheld, timeoutMs, indexTimeoutMs, jobs, probe, questions, signal, onIndexed };

  const observed: ToolEvidence[] = [];
  for (const [at, tool] of tools.entries()) {
    const identity = await tool.identify();
    const build = [tool.spec, tool.version, identity.sha256];
    const key = [source.state, truth.content_hash, ...build, via, graphStamp, timeoutMs];
    const journal = identity.certain && !onIndexed ? await journalOf(tool, key) : null;
    const onStep = (step: string, done?: number, total?: number): void =>
      onProgress?.({
        message: `${tool.spec} (${at + 1} of ${tools.length}): ${step}`,
        ...(total !== undefined && { done, total }),
      });
    // Only the user can say that their own program takes several questions at once.
    const driven = tool.role === "custom" && options.jobs !== undefined ? { ...tool, parallel: true } : tool;
    const plan = { ...shared, tool: driven, census: uses !== null, onStep };
    const seen = await observe(plan, { identity, journal, fresh, source, maxBytes: MAX_REPLY_BYTES / tools.length });
    observed.push(tool === added ? { ...seen, record: { ...seen.record, added: true } } : seen);
  }

  onProgress?.({ message: "Scoring" });
  const settings: Settings = {
    ...{ when, suites, seed: options.seed ?? truth.seed ?? 1, timeout_ms: timeoutMs },
    ...{ impact_depth: impactDepth, tokenizer: TOKENIZER, strip_prefix: options.stripPrefix ?? null },
    environment: describeEnvironment(),
    left_out: leftOut,
    ...(limits && { case_limits: limits }),
  };
  const evidence = { settings, truth, tools: observed, uses: uses ? packUses(uses) : undefined };
  if (options.aggregatesOnly) return anonymize(evidence);
  const result = summarize(evidence);
  const scored = Object.values(result.tools);
  const faults = scored.map((tool) => tool.faults);
  if (uses) result.excerpts = await quoteFaults(repo, uses, faults);
  const rows = scored.flatMap((tool) => tool.rows).filter(({ sites }) => sites);
  if (rows.length > 0) result.readings = readingsOf(uses ?? (await readUses({ ...options, snapshot })), rows);
  return result;
}

interface Lineup {
  tools: Tool[];
  leftOut: LeftOut[];
  /** The baseline, if the user did not name it. */
  added?: Tool;
}

/** The tools are installed while the truth is read. Both have ended before anything is timed. */
async function whileInstalling<Read>(
  { tools: specs, baseline = true, toolPaths: paths, graph, node, signal, onProgress }: ComparisonOptions,
  read: () => Promise<Read>,
): Promise<[Read, Lineup]> {
  const stop = new AbortController();
  const install = async (): Promise<Lineup> => {
    const how = { paths, graph, node, onProgress, signal: AbortSignal.any([stop.signal, ...(signal ? [signal] : [])]) };
    const { tools, leftOut } = await resolveTools(specs, how);
    if (!baseline) return { tools: specs ? tools : tools.filter(({ name }) => name !== BASELINE), leftOut };
    if (tools.some(({ name }) => name === BASELINE)) return { tools, leftOut };
    const added = await resolveTool(BASELINE, { paths, signal });
    return { tools: [...tools, added], leftOut, added };
  };
  const installed = install();
  const ended = Promise.allSettled([installed]);
  try {
    return [await read(), await installed];
  } catch (error) {
    // A tool keeps the signal that it was installed with, so only a failure may raise it.
    stop.abort();
    await ended;
    throw error;
  }
}
