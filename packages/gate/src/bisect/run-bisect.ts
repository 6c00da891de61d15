import { type BisectResult, type Caveat, type Conclusion, caveatIf, describeEnvironment } from "@plumbline/results";
import { releasesOfTool } from "@plumbline/tool-adapters";
import { type Boundary, findBoundary, type ReleaseProbe, type State, type Subject } from "./search.js";
import { type SubjectOptions, subjectOf } from "./subjects.js";

export interface BisectOptions extends SubjectOptions {
  /** The name of a tool that can be installed from a registry. */
  tool: string;
  /** Two of its releases, in either order. */
  from: string;
  to: string;
}

/** Finds the release of a tool in which a control, an edge or a gate changed, for the better or for the worse. */
export async function runBisect(options: BisectOptions): Promise<BisectResult> {
  const tool = options.tool.trim().toLowerCase();
  const versions = versionsBetween(await releasesOfTool(tool, { signal: options.signal }), options);
  const subject = await subjectOf(options, [`${tool}@${versions[0]}`, `${tool}@${versions.at(-1)}`]);
  return bisectOver(tool, versions, subject, options);
}

/** The search itself, over versions that are oldest first. */
export async function bisectOver(
  tool: string,
  versions: string[],
  subject: Subject,
  { signal, onProgress }: Pick<BisectOptions, "signal" | "onProgress">,
): Promise<BisectResult> {
  const when = new Date().toISOString();
  const observe = async (version: string): Promise<State | string> => {
    onProgress?.({ message: `Trying ${tool}@${version}` });
    return subject.observe(`${tool}@${version}`).catch((error: unknown) => {
      signal?.throwIfAborted();
      return (error as Error).message;
    });
  };
  const observeEnd = async (version: string): Promise<State> => {
    const state = await observe(version);
    if (typeof state !== "string") return state;
    throw new Error(`${tool}@${version} cannot be judged, so it cannot be an end. Choose a nearer release. ${state}`);
  };
  const [oldest = "", newest = ""] = [versions[0], versions.at(-1)];
  const [before, after] = [await observeEnd(oldest), await observeEnd(newest)];
  const changed = Object.keys(before).filter((aspect) => aspect in after && before[aspect] !== after[aspect]);
  const probeOf = (version: string, state: State | string): ReleaseProbe => {
    if (typeof state === "string") return { version, side: "skipped", state };
    const side = changed.every((aspect) => state[aspect] === before[aspect]) ? "before" : "after";
    return { version, side: changed.every((aspect) => aspect in state) ? side : "skipped", state: inWords(state) };
  };
  const found: Boundary =
    changed.length === 0
      ? { last_before: null, first_after: null, skipped_between: [], probes: [] }
      : await findBoundary(versions, async (version) => probeOf(version, await observe(version)));
  const probes = [probeOf(oldest, before), probeOf(newest, after), ...found.probes];
  const body = { environment: describeEnvironment(), tool, subject: subject.name, versions, ...found, probes };
  return { kind: "bisect", schema_version: 1, when, conclusion: conclude(body), caveats: caveatsOf(body), ...body };
}

type Body = Pick<BisectResult, "tool" | "subject" | "versions" | keyof Boundary>;

function versionsBetween(releases: string[], { tool, from, to }: BisectOptions): string[] {
  const [first = 0, last = 0] = [from, to].map((typed) => {
    const at = releases.indexOf(typed.trim().replace(/^v/i, ""));
    if (at >= 0) return at;
    throw new Error(`${tool} has no release "${typed}". Its latest are ${releases.slice(-12).join(", ")}.`);
  });
  if (first === last) throw new Error("--from and --to are the same release. Give two.");
  return releases.slice(Math.min(first, last), Math.max(first, last) + 1);
}

function inWords(state: State): string {
  return Object.entries(state)
    .map((entry) => entry.join(" "))
    .join(", ");
}

function conclude({ tool, subject, versions, last_before, first_after, skipped_between, probes }: Body): Conclusion {
  const stateOf = (version: string | null | undefined): string | undefined =>
    probes.find((probe) => probe.version === version)?.state;
  if (first_after === null) {
    const text = `${tool} ${versions[0]} and ${versions.at(-1)} agree on ${subject} (${stateOf(versions[0])}), so there is no change to find.`;
    return { tone: "unclear", text };
  }
  const change = `${subject} went from "${stateOf(last_before)}" to "${stateOf(first_after)}"`;
  if (skipped_between.length === 0) {
    return { tone: "neutral", text: `In ${tool} ${first_after}, ${change}. The release before it is ${last_before}.` };
  }
  const range = `${skipped_between.join(", ")} could not be judged, so the change is in one of those or in ${first_after}`;
  return { tone: "unclear", text: `Between ${tool} ${last_before} and ${first_after}, ${change}. ${range}.` };
}

function caveatsOf({ versions, probes, first_after }: Body): Caveat[] {
  const untried = versions.length - probes.length;
  const [, newest] = probes;
  const isPartial = probes.some(({ version, state }) => version === first_after && state !== newest?.state);
  const unseen = `${untried} of ${versions.length} releases were not tried. A change that came and went among them is not seen.`;
  return [
    ...caveatIf(untried > 0, "releases_not_tried", unseen),
    ...caveatIf(isPartial, "second_change", `It changed again between ${first_after} and ${newest?.version}.`),
  ];
}
