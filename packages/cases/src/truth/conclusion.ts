import { type Conclusion, counted, type Truth, type TruthCase } from "@plumbline/results";

/** For an error: why each kind that was asked for could not be, and what would measure it. */
export function whyUnmeasured({ kinds }: Truth): string[] {
  return kinds.flatMap(({ name, not_measured: why }) =>
    why ? [`The ${name} job is not measured. ${why.reason}`, ...(why.command ? [why.command.join(" ")] : [])] : [],
  );
}

export function conclusionOf(cases: TruthCase[]): Conclusion {
  const stale = cases.filter(({ state }) => state === "stale").length;
  const rest = cases.some((each) => each.state === "stale" && each.unjudged) ? "others" : "stale";
  const all = counted(cases.length, "case");
  if (cases.length === 0) return { tone: "unclear", text: "The repository gave no cases." };
  if (stale === 0) return { tone: "good", text: `The source gives the expected answers for ${all}; none is stale.` };
  const text = `The source gives the expected answers for ${cases.length - stale} of ${all}; the ${rest} will not be scored.`;
  return { tone: stale === cases.length ? "bad" : "unclear", text };
}
