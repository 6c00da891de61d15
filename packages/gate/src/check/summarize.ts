import { type CheckResult, type Conclusion, counted, listed } from "@plumbline/results";
import type { Loss } from "./accept.js";
import type { Finding } from "./finding.js";
import { GATES } from "./options.js";

type Body = Omit<CheckResult, "kind" | "schema_version" | "verdict" | "conclusion">;
type GateCheck = CheckResult["checks"][number];

/** Applies the known losses to the findings, and fails each gate that was asked for by name and cannot be supported. */
export function settle(
  findings: Finding[],
  accepted: ReadonlySet<string>,
  named: boolean,
): Pick<Body, "checks" | "accept"> {
  const acceptedAs = ({ line, short }: Loss): string[] =>
    [line, short ?? []].flat().filter((each) => accepted.has(each));
  const linesOf = (losses: Loss[]): Set<string> => new Set(losses.map(({ line }) => line));
  const checks = findings.map(({ losses = [], unsupported, covers: _, ...check }): GateCheck => {
    if (unsupported && named)
      return { ...check, outcome: "fail", because: `${check.because} The gate was asked for by name.` };
    const known = linesOf(losses.filter((loss) => acceptedAs(loss).length > 0)).size;
    if (known === 0) return check;
    const because = `${check.because} ${counted(known, "loss is", "losses are")} accepted.`;
    return known < linesOf(losses).size
      ? { ...check, because }
      : { gate: check.gate, name: check.name, outcome: "pass", because };
  });
  const losses = findings.flatMap((finding) => finding.losses ?? []);
  const missing = [...linesOf(losses.filter((loss) => acceptedAs(loss).length === 0))];
  const used = new Set(losses.flatMap(acceptedAs));
  const unused = [...accepted].filter((line) => !used.has(line) && findings.some(({ covers }) => covers?.(line)));
  return { checks, accept: { missing, unused, used: [...used] } };
}

/** Derives the verdict from the checks. Pure. */
export function summarizeCheck({ when, caveats, ...body }: Body): CheckResult {
  const checks = GATES.flatMap((gate) => body.checks.filter((check) => check.gate === gate));
  const distinct = [...new Map(caveats.map((caveat) => [caveat.message, caveat])).values()];
  const { verdict, tone, text } = conclude({ when, caveats, ...body, checks });
  const { shards, settings } = body;
  const scope = shards.length < settings.shard_count ? `Shard ${shards.join(", ")} of ${settings.shard_count}. ` : "";
  const conclusion = { tone, text: scope + text };
  return { kind: "check", schema_version: 1, when, conclusion, caveats: distinct, verdict, ...body, checks };
}

/**
 * Why a check neither passes nor fails, or null if it does. For a search of builds, a time that noise leaves open is a
 * doubt too, since a build that is called good by chance would send the search the wrong way.
 */
export function doubtAbout(
  { verdict, checks, conclusion }: CheckResult,
  { bisecting }: { bisecting?: boolean | undefined },
): string | null {
  const doubts = checks.filter(
    ({ gate, error, outcome }) => error || (bisecting && gate === "time" && outcome === "inconclusive"),
  );
  if (verdict === "fail" || (verdict === "pass" && doubts.length === 0)) return null;
  return [...new Set(doubts.map(({ because }) => because))].join("\n") || conclusion.text;
}

function conclude({ checks, settings, shards }: Body): Conclusion & Pick<CheckResult, "verdict"> {
  const gatesWith = (holds: (check: GateCheck) => boolean): string =>
    listed([...new Set(checks.filter(holds).map(({ gate }) => gate))]);
  const failed = gatesWith(({ outcome }) => outcome === "fail" || (settings.strict && outcome === "inconclusive"));
  const erred = gatesWith(({ error }) => error === true);
  const open = gatesWith(({ outcome }) => outcome === "inconclusive");
  const unmeasured = gatesWith(({ outcome }) => outcome === "unmeasured");
  if (failed) {
    const text = `The candidate fails on ${failed}.${erred && ` Not fully judged: ${erred}.`}`;
    return { verdict: "fail", tone: "bad", text };
  }
  if (erred) return { verdict: "unjudged", tone: "unclear", text: `The candidate could not be judged on ${erred}.` };
  if (checks.every(({ outcome }) => outcome === "unmeasured") && shards.length === settings.shard_count) {
    const text = "The candidate could not be judged: no gate measured anything.";
    return { verdict: "unjudged", tone: "unclear", text };
  }
  const doubts = [
    open && ` Inconclusive: ${open}, where the measurement neither shows a loss nor rules one out.`,
    unmeasured && ` Not measured, because the baseline does not support it: ${unmeasured}.`,
  ].join("");
  return { verdict: "pass", tone: open ? "unclear" : "good", text: `The candidate passes.${doubts}` };
}
