import { readdirSync, readFileSync } from "node:fs";
import { migrate } from "../../results/src/migrations/index.js";

const folder = new URL("../../results/test/fixtures/", import.meta.url);

/** One stored result of every kind. */
export const results = readdirSync(folder).map((name) => ({
  name,
  result: migrate(JSON.parse(readFileSync(new URL(name, folder), "utf8"))),
}));

export const MARKUP =
  '</pre></summary><img src=x onerror="window.ran=1"><script>window.ran=1</script> | [a](b) **c** `d` \u001b[2J\n# e';

/** The result with `MARKUP` after every text that its schema leaves free. */
export function withMarkup(result, schema) {
  const marked = structuredClone(result);
  const seen = new Map();
  const visit = (parent, route) => {
    for (const [key, value] of Object.entries(parent)) {
      const place = `${route}.${Array.isArray(parent) ? "*" : key}`;
      if (value && typeof value === "object") visit(value, place);
      if (typeof value !== "string") continue;
      parent[key] = value + MARKUP;
      if (!seen.has(place)) seen.set(place, schema.safeParse(marked).success);
      if (!seen.get(place)) parent[key] = value;
    }
  };
  visit(marked, "");
  return marked;
}

/** Six tools on 2,000 impact cases, and 100,000 wrong and missing edges. Every fourth case parts the tools. */
export function largeComparison() {
  const base = results.find(({ name }) => name === "three-graphs-v1.json").result;
  const list = (length, make) => Array.from({ length }, (_, at) => make(at));
  const files = list(400, (at) => `services/billing/internal/ledger/reconcile_${at}.go`);
  const text = `return ledger.Reconcile(ctx, "monthly", &Options{Retries: 3}) ${MARKUP}`;
  const cases = list(2000, (at) => {
    const dependents = list(12, (step) => files[(at + step) % files.length]);
    return {
      ...base.truth.cases.find(({ kind }) => kind === "impact"),
      ...{
        id: `impact-${at}`,
        title: `Files that use Target${at}`,
        language: at % 2 ? "java" : "go",
        files: dependents,
      },
      symbol_kind: at % 5 ? "function" : "constant",
      sites: Object.fromEntries(dependents.map((file) => [file, { line: 7, text }])),
    };
  });
  const [model] = Object.values(base.tools);
  const row = model.rows.find(({ suite }) => suite === "impact");
  const rate = { n: 400, value: 0.5, interval: { low: 0.4, high: 0.6 } };
  const counts = { right: 0, wrong: 10_000, missing: 10_000, unjudged: 0, precision: 0.5, recall: 0.5, f1: 0.5 };
  const causes = { wrong: { namesake: 10_000 }, missing: { namesake: 10_000 }, unjudged: {} };
  const census = { ...counts, state: "measured", message: null, rates: { precision: rate, recall: rate, f1: rate } };
  const edges = { ...census, causes, overloads_merged: counts, by_kind: {}, by_language: {} };
  const faults = {
    files,
    places: files.map((_, at) => [at, 7, "Reconcile"]),
    groups: ["wrong", "missing"].map((verdict) => ({
      ...{ kind: "calls", verdict, cause: "namesake", total: 10_000 },
      edges: list(10_000, (at) => [at % 400, (at + 1) % 400, (at + 2) % 400, 7]),
    })),
  };
  const tool = (index) => ({
    ...model,
    rows: cases.map(({ id, files: all }, at) => {
      const fails = index > 0 && at % 4 === 0;
      const mistakes = fails ? [{ cause: "empty_answer", names: all }] : [{ cause: "left_out", names: all.slice(8) }];
      return {
        ...row,
        case: id,
        status: "answered",
        score: fails ? 0 : index === 0 && at % 8 === 0 ? 1 : 0.8,
        ...(index + at === 0 && { sites: { "other.go": { file: "other.go", line: 3, text: "o.Target()" } } }),
        missing: fails ? all : all.slice(8),
        extra: files.slice(0, 5),
        mistakes,
        raw: text.repeat(20),
      };
    }),
    summary: { impact: model.summary.impact, ...(index < 5 && { edges }) },
    ...(index < 5 && { faults }),
  });
  return {
    ...base,
    truth: { ...base.truth, cases },
    tools: Object.fromEntries(list(6, (index) => [`tool-${index}`, tool(index)])),
    readings: { "other.go": { 3: "a call of Other.Target" } },
    excerpts: Object.fromEntries(files.map((file) => [file, { 7: text }])),
  };
}
