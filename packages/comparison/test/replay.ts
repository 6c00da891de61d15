import { describeEnvironment } from "@plumbline/results";
import { ask } from "../src/run/ask.js";
import { planCases } from "../src/run/plan.js";
import { summarize } from "../src/scoring/summarize.js";
import { replyOf } from "./fixtures/suites/tool.mjs";

const PROBE = { text: "TellerController", file: "src/teller.ts" };

/** What a run would store about a tool, given its replies: a behaviour of the fixture tool, or a function. */
export async function evidenceFrom(spec: string, behaviour, truth, record = {}, impactDepth = 1) {
  const session = {
    async ask(question) {
      const reply = typeof behaviour === "string" ? replyOf(behaviour, question) : behaviour(question);
      const raw = JSON.stringify(reply);
      const { items = [], ...rest } = JSON.parse(raw);
      const facts = { raw, bytes: raw.length, wall_ms: 1, invocations: [] };
      const placed = items.map((item) => ({ file: "", ...item }));
      return { truncated: false, degraded: false, message: null, items: placed, ...facts, ...rest };
    },
  };
  const answers = new Map();
  for (const each of planCases({ whole: truth, impactDepth }))
    answers.set(each.id, each.condense(await ask(session, each)));
  const facts = { name: spec, version: "1", sha256: null, licence: "MIT", notice: null, role: "custom", via: "cli" };
  const index = { status: "indexed", message: null, wall_ms: 1, peak_rss_kb: 1, size_bytes: 1 };
  const probe = { ...PROBE, answer: await ask(session, { question: { kind: "retrieve", text: PROBE.text } }) };
  const left_behind = { files: [], processes: [] };
  return { spec, answers, record: { ...facts, verified: true, index, probe, left_behind, resumed: 0, ...record } };
}

export function resultFrom(truth, tools, more = {}, changes = {}) {
  const run = {
    when: "2025-01-01T00:00:00.000Z",
    suites: [],
    seed: 1,
    timeout_ms: 1000,
    impact_depth: 1,
    tokenizer: null,
  };
  const settings = { ...run, strip_prefix: null, environment: describeEnvironment(), left_out: [], ...changes };
  return summarize({ settings, truth, tools, ...more });
}

/** The result of putting `truth` to tools, by spec, without starting a process. */
export async function replay(truth, behaviours: Record<string, unknown>, suites?: string[], impact_depth = 1) {
  const asked = { ...truth, cases: truth.cases.filter(({ kind }) => suites?.includes(kind) ?? true) };
  const tools = Object.entries(behaviours).map(([spec, behaviour]) =>
    evidenceFrom(spec, behaviour, asked, {}, impact_depth),
  );
  return resultFrom(asked, await Promise.all(tools), {}, { impact_depth });
}
