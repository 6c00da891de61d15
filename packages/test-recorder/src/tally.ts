import { realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Observation, ObservedPlace } from "@plumbline/results";
import type { Tree } from "./source.js";

export type TestOutcome = Observation["tests"][number]["outcome"];
const WORST_LAST: TestOutcome[] = ["unknown", "passed", "failed", "crashed"];

/**
 * Gathers what a run did, in any order. An owner is what code ran for: a test file, something that test files use,
 * such as a shared fixture, or anything else, which counts as an import. Paths outside the repository are dropped.
 */
export class Tally {
  readonly runners: Set<string> = new Set();
  /** Test files that ran, and are none of the repository's. */
  readonly strangers: Set<string> = new Set();
  readonly #root: string;
  readonly #files: Set<string>;
  readonly #located = new Map<string, string | undefined>();
  readonly #places = new Map<string, ObservedPlace>();
  readonly #ran = new Map<string, Set<ObservedPlace>>();
  readonly #uses = new Map<string, Set<string>>();
  readonly #tests = new Map<string, TestOutcome>();
  readonly #calls: [caller: ObservedPlace, callee: ObservedPlace, line: number, deferred: number][] = [];

  constructor({ root, files }: Tree) {
    this.#root = root;
    this.#files = new Set(files);
  }

  /** The repository's name for a path. */
  locate(path: string): string | undefined {
    if (!this.#located.has(path)) {
      const names = [resolve(this.#root, path)].flatMap((whole) => [whole, realOrSame(whole)]);
      const inside = names.map((name) => relative(this.#root, name).replaceAll("\\", "/"));
      this.#located.set(
        path,
        inside.find((file) => this.#files.has(file)),
      );
    }
    return this.#located.get(path);
  }

  test(path: string, outcome: TestOutcome): void {
    const file = this.locate(path);
    const isWorse = WORST_LAST.indexOf(outcome) >= WORST_LAST.indexOf(this.#tests.get(file ?? "") ?? "unknown");
    if (file === undefined) this.strangers.add(path);
    else if (isWorse) this.#tests.set(file, outcome);
    this.uses(path, path);
  }

  uses(path: string, owner: string): void {
    const file = this.locate(path);
    if (file !== undefined) add(this.#uses, file, owner);
  }

  ran(owner: string, place: ObservedPlace): void {
    const known = this.#intern(place);
    if (known) add(this.#ran, owner, known);
  }

  call(caller: ObservedPlace, callee: ObservedPlace, line: number, deferred: number): void {
    const [from, to] = [this.#intern(caller), this.#intern(callee)];
    if (from && to) this.#calls.push([from, to, line, deferred]);
  }

  /** The same run gives the same record, whatever the order of its processes. */
  pack(): Pick<Observation, "places" | "tests" | "at_import" | "calls"> {
    const places = [...this.#places.keys()].sort().map((key) => this.#places.get(key) as ObservedPlace);
    const positions = new Map(places.map((place, at) => [place, at]));
    const ranBy = (owners: Iterable<string>): string => {
      const ran = new Set([...owners].flatMap((owner) => [...(this.#ran.get(owner) ?? [])]));
      return Uint32Array.from(ran, (place) => positions.get(place) as number)
        .sort()
        .join(" ");
    };
    const tests = [...this.#tests].sort(([a], [b]) => (a < b ? -1 : 1));
    const used = new Set(tests.flatMap(([file]) => [...(this.#uses.get(file) ?? [])]));
    const calls = this.#calls.map(([from, to, ...rest]) => [positions.get(from), positions.get(to), ...rest].join(" "));
    return {
      places,
      tests: tests.map(([file, outcome]) => ({ file, outcome, ran: ranBy(this.#uses.get(file) ?? []) })),
      at_import: ranBy([...this.#ran.keys()].filter((owner) => !used.has(owner))),
      calls: [...new Set(calls)].sort(),
    };
  }

  #intern(place: ObservedPlace): ObservedPlace | undefined {
    const file = this.locate(place.file);
    if (file === undefined) return undefined;
    const key = [file, String(place.line).padStart(8), place.sort, place.name].join("\0");
    if (!this.#places.has(key)) this.#places.set(key, { ...place, file });
    return this.#places.get(key);
  }
}

function add<Value>(sets: Map<string, Set<Value>>, key: string, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set()).add(value));
}

function realOrSame(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
