import type { Job } from "../comparison/job.js";
import type { Stored } from "./stored.js";

// Version 1 knew four suites and described none of them. This file is a record of what they were, and does not grow.

const labelled = (labels: Record<string, string>): Job["measures"] =>
  Object.fromEntries(Object.entries(labels).map(([key, label]) => [key, { label, minor: /^substring/.test(key) }]));
const SHARED: Job["highlights"] = [{ label: "where the name is shared", part: ["by_name", "shared"] }];

export const JOBS: Job[] = [
  {
    name: "impact",
    title: "Which files use this symbol?",
    deciding: "direct_f1",
    measures: labelled({
      ...{ direct_f1: "F1", precision: "Precision", direct_recall: "Recall", recall: "Recall at any depth" },
      ...{ indirect_recall: "Indirect recall", indirect_precision: "Indirect precision" },
      substring_recall: "Substring recall",
    }),
    facets: { by_name: "name", by_tier: "tier", by_symbol_kind: "kind of symbol", by_language: "language" },
    highlights: SHARED,
    legend: "F1 counts the files that a tool names as direct dependents. Deeper layers are scored apart.",
  },
  {
    name: "trace",
    title: "How does A reach B?",
    deciding: "hit",
    measures: labelled({ hit: "Hits", substring_hit: "Substring hits" }),
    facets: {
      by_expect: "true answer",
      by_length: "calls",
      by_name: "name",
      by_level: "level",
      by_language: "language",
    },
    highlights: [{ label: "where there is a path", part: ["by_expect", "path"] }],
    legend: "A hit names every step of a true chain, or finds no path where there is none.",
  },
  {
    name: "changes",
    title: "What does this diff touch?",
    deciding: "f1",
    measures: labelled({
      ...{ f1: "F1", precision: "Precision", symbols: "Symbols found", files: "Files found" },
      ...{ substring_symbols: "Substring symbols", substring_files: "Substring files" },
    }),
    facets: { by_ext: "extension" },
    highlights: [],
    legend: "F1 and precision are on the changed symbols of each diff.",
  },
  {
    name: "retrieval",
    title: "Where is this?",
    deciding: "soft_mrr",
    measures: labelled({
      ...{ soft_mrr: "Soft MRR", soft: "Soft", mrr: "MRR", strict: "Strict", rank1: "Ranked first" },
      ...{ substring_strict: "Substring strict", substring_soft: "Substring soft", substring_mrr: "Substring MRR" },
    }),
    facets: { by_kind: "kind of question", by_language: "language" },
    highlights: [],
    legend: "Strict wants the expected id or file, and soft any file that spells the id. MRR is the mean of 1/rank.",
  },
];

export const LISTS: Record<string, Record<string, string>> = {
  impact: { files: "Dependents", related_files: "Related or unsure", indirect_files: "Indirect dependents" },
  trace: { other_chains: "Other true chains" },
  changes: { files: "Files", symbols: "Symbols", other_files: "Deleted, renamed or unread" },
  retrieval: { files: "Files that hold the answer" },
};

export function describeCase(truth: Stored): Stored {
  const { kind, target, file, line, from, to, chain, base, q, expect } = truth;
  const [title, summary] =
    {
      impact: [`Files that use ${target}`, `It is declared at ${file}:${line}.`],
      trace: [`Trace ${from} → ${to}`, Array.isArray(chain) ? chain.join(" → ") : "There is no path."],
      changes: [`Changes since ${base}`, "The symbols that the diff touches."],
      retrieval: [`Find "${q}"`, `The answer is ${expect}.`],
    }[String(kind)] ?? [];
  return truth.state === "scored" ? { title, summary, ...truth } : truth;
}

export function scoreOfRow({ suite, substring, direct_f1, f1, hit, soft_rank }: Stored): Stored {
  if (substring === null) return { score: null };
  if (suite === "trace") return { score: Number(hit), outcome: hit ? "hit" : "miss" };
  if (suite !== "retrieval") return { score: direct_f1 ?? f1 };
  return soft_rank ? { score: 1 / Number(soft_rank), outcome: `rank ${soft_rank}` } : { score: 0, outcome: "miss" };
}
