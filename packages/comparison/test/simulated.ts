import { createRandom } from "@plumbline/stats";
import { evidenceFrom, resultFrom } from "./replay.js";

/** A truth of impact cases with four dependents each. Every fifth target is a constant. */
export function simulatedTruth(size: number, { corpus = "acme", language = "go" } = {}) {
  const cases = Array.from({ length: size }, (_, at) => ({
    ...{
      id: `impact-${at}`,
      case: {},
      state: "scored",
      kind: "impact",
      title: `s${at}`,
      summary: "",
      target: `s${at}`,
      file: "own.go",
      line: 1,
    },
    ...{
      symbol_kind: at % 5 === 0 ? "constant" : "function",
      language,
      exts: null,
      tier: "narrow",
      basis: "compiler",
      resolver: "go",
    },
    ...{
      files: ["a.go", "b.go", "c.go", "d.go"],
      name_files: [],
      related_files: [],
      indirect_files: [],
      shared_name: at % 2 === 0,
    },
  }));
  const envelope = { kind: "truth", schema_version: 2, when: "", conclusion: { tone: "good", text: "" }, caveats: [] };
  const source = { truth_version: 2, corpus, commit: null, content_hash: corpus, extensions: [".go"], basis: "auto" };
  return {
    ...envelope,
    ...source,
    case_files: { cases: null, blast: null },
    seed: 1,
    id_families: [],
    kinds: [],
    cases,
  };
}

/** Finds each dependent with this chance, and adds as many wrong files as it is told to. */
export function finder(chance: number | ((at: number) => number), { seed = 1 as number | string, wrong = 0 } = {}) {
  const random = createRandom(seed);
  return ({ kind, symbol }) => {
    if (kind !== "impact") return { status: "unsupported" };
    const odds = typeof chance === "number" ? chance : chance(Number(symbol.slice(1)));
    const files = [..."abcd"]
      .filter(() => random.next() < odds)
      .concat(Array.from({ length: wrong }, (_, at) => `x${at}`));
    return { status: "answered", items: files.map((name) => ({ file: `${name}.go`, depth: 1 })) };
  };
}

export const NO_INDEX = {
  role: "baseline",
  index: { status: "unsupported", message: null, wall_ms: null, peak_rss_kb: null, size_bytes: null },
};

/** `tools` gives each spec a behaviour, and optionally changes to its record. */
export async function simulate(truth, tools: Record<string, [unknown, object?]>, settings = {}) {
  const observed = Object.entries(tools).map(([spec, [behaviour, record]]) =>
    evidenceFrom(spec, behaviour, truth, record),
  );
  return resultFrom(truth, await Promise.all(observed), {}, settings);
}
