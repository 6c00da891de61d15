import type { ComparedTool, ComparisonResult, Conclusion, Recommendation } from "@plumbline/results";
import type { ToolScores } from "@plumbline/retrieval-scoring";
import type { Evidence } from "../scoring/evidence.js";
import { contestOf, type Scored } from "./contest.js";
import { choose } from "./overall-pick.js";
import { describePick, labelsOf } from "./sentences.js";
import { openDifference } from "./settle.js";

const BY_NAME =
  "This run cannot tell whether a graph beats ripgrep: no compiler read most of the code, and a truth by name favours text search.";

/** The picks, and the result's conclusion. */
export function recommend(
  scored: Scored,
  series: ToolScores[],
  evidence: Evidence,
): { recommendation: Recommendation; conclusion: Conclusion } {
  const contest = contestOf(scored);
  const choice = choose(contest);
  const recommendation = { ...choice, open: openDifference(choice, series, evidence) };
  if (choice.pick === null) return { recommendation, conclusion: noPick(scored.tools) };
  const text = describePick(choice, contest, labelsOf(scored.tools)).join(" ");
  const bases = evidence.truth.cases.flatMap((each) => (each.state === "scored" && each.basis) || []);
  // Unless the user asked for it, a truth by name is a missing compiler, and would hand ripgrep the verdict.
  const lacksCompiler =
    evidence.truth.basis !== "name" && 2 * bases.filter((basis) => basis === "name").length > bases.length;
  if (lacksCompiler && contest.baseline !== undefined && contest.tools.length > 1)
    return { recommendation, conclusion: { tone: "unclear", text: `${BY_NAME} By names alone: ${text}` } };
  return { recommendation, conclusion: { tone: toneOf(choice), text } };
}

export function toneOf({ basis }: Recommendation): Conclusion["tone"] {
  return basis === "ahead" ? "good" : basis === "alone" ? "neutral" : "unclear";
}

/**
 * Whether failures left a run without any score. One tool's failure beside another's score is a finding, but a baseline
 * that nobody named does not make up for the failure of every tool that was.
 */
export function isFailedComparison({ tools }: Pick<ComparisonResult, "tools">): boolean {
  const states = Object.values(tools).flatMap((tool) => (tool.added ? [] : statesOf(tool)));
  return states.includes("failed") && !states.includes("measured");
}

function statesOf(tool: ComparedTool): unknown[] {
  return Object.values(tool.summary).map((summary) => summary?.state);
}

function noPick(tools: Record<string, ComparedTool>): Conclusion {
  return Object.values(tools).flatMap(statesOf).includes("measured")
    ? { tone: "unclear", text: "There is no pick: every score is zero." }
    : { tone: "bad", text: "Nothing was measured: no tool gave an answer that could be scored." };
}
