import type { Snapshot } from "@plumbline/cases";
import type { ScoredTruthCase } from "@plumbline/results";
import { suiteNamed } from "../suites/index.js";
import type { Probe } from "../suites/suite.js";

/** Null when nothing is declared. A name that is asked about anyway gives no answer away, so those come first. */
export async function chooseProbe(cases: ScoredTruthCase[], snapshot: Snapshot): Promise<Probe | null> {
  if (!cases.some(({ kind }) => suiteNamed(kind).isSearch)) return null;
  const declared = async (): Promise<Probe[]> =>
    (await snapshot.code()).symbols.all.flatMap(({ name, file, container }) => (container ? [] : { text: name, file }));
  return longest(cases.flatMap((truth) => suiteNamed(truth.kind).probes?.(truth) ?? [])) ?? longest(await declared());
}

/** The longer a name, the fewer files it can be confused with. Many tools skip hidden folders on purpose. */
function longest(probes: Probe[]): Probe | null {
  const fair = probes.filter(({ text, file }) => /^\w+$/.test(text) && !/(^|\/)\./.test(file));
  return fair.sort((a, b) => b.text.length - a.text.length)[0] ?? null;
}
