import { type ComparedTool, counted, type Job, listed, partsOf, summaryOf } from "@plumbline/results";

/** Fewer cases than this make no pattern. */
const LEAST_CASES = 3;

/**
 * The kinds of symbol on which a tool that scores elsewhere scores nothing. Tools with the same kinds share a sentence.
 * It names only tools and kinds of symbol, so that an aggregates-only result can keep it.
 */
export function findingsOf(tools: Record<string, ComparedTool>, jobs: Job[]): string[] {
  const sentences = new Map<string, string[]>();
  for (const { name, deciding } of jobs) {
    for (const [spec, tool] of Object.entries(tools)) {
      const summary = summaryOf(tool, name);
      const blind = Object.entries(partsOf(summary, "by_symbol_kind")).filter(
        ([, { rates }]) => rates[deciding]?.value === 0,
      );
      const cases = blind.reduce((total, [, { rates }]) => total + (rates[deciding]?.n ?? 0), 0);
      if (!summary?.rates[deciding]?.value || summary.cut_short || cases < LEAST_CASES) continue;
      const kinds = listed(blind.map(([kind]) => (/(s|x)$/.test(kind) ? `${kind}es` : `${kind}s`)));
      const text = `zero on ${kinds}, which are ${cases} of ${counted(summary.n, `${name} case`)}.`;
      sentences.set(text, [...(sentences.get(text) ?? []), spec]);
    }
  }
  return [...sentences].map(([text, specs]) => `${listed(specs)} ${specs.length === 1 ? "scores" : "score"} ${text}`);
}
