import type { CallersRule } from "@plumbline/cases";
import type { ControlCallersCheck, ControlVerdict } from "@plumbline/results";
import type { Answer } from "@plumbline/tool-adapters";

export function judgeCallers(
  { symbol, file, files: expected, tolerate }: CallersRule,
  answer: Answer,
): ControlCallersCheck {
  const { status, items, wall_ms, invocations, raw } = answer;
  const facts = { symbol, file, status, expected, wall_ms, invocations, raw };
  if (status === "unsupported" || status === "failed" || status === "ambiguous") {
    // A question names its file, so a tool that still cannot choose, or chooses a near name, has failed the lookup.
    const verdict = ({ unsupported: "unsupported", failed: "error", ambiguous: "fail" } as const)[status];
    const missing = verdict === "fail" ? expected : [];
    return { ...facts, verdict, message: answer.message, returned: null, missing, unexpected: [] };
  }
  const returned = new Set(items.map((item) => item.file));
  const allowed = new Set([...expected, ...tolerate]);
  const missing = expected.filter((path) => !returned.has(path));
  const unexpected = [...returned].filter((path) => !allowed.has(path)).sort();
  const lists = { returned: [...returned].sort(), missing, unexpected };
  const { verdict, doubt } = verdictOn(lists, answer);
  return { ...facts, ...lists, verdict, message: doubt ?? (verdict === "pass" ? null : answer.message) };
}

/** A list with nothing wrong in it is not judged if the tool says that it may have known more. `doubt` says why. */
export function verdictOn(
  { missing, unexpected }: Pick<ControlCallersCheck, "missing" | "unexpected">,
  { degraded, truncated }: Pick<Answer, "degraded" | "truncated">,
): { verdict: ControlVerdict; doubt?: string } {
  if (unexpected.length > 0) return { verdict: "fail" };
  if (degraded) return { verdict: "error", doubt: "The tool ran without a part that it needs." };
  if (missing.length === 0) return { verdict: "pass" };
  return truncated ? { verdict: "error", doubt: "The tool cut its list short." } : { verdict: "fail" };
}
