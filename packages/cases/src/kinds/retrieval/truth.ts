import type { Case } from "../../case-files/fields.js";
import type { Stale, TruthContext } from "../../truth/context.js";
import { type RetrievalCase, type RetrievalTruth, retrievalCase } from "./shapes.js";
import { findSpellings, type Spellings } from "./spellings.js";

/** One search of the repository serves all the cases that are asked together. */
const searched = new WeakMap<TruthContext, Spellings>();

/** The expected answer itself, and the files that stand for it. */
export function findAnswer(context: TruthContext, asked: RetrievalCase): RetrievalTruth | Stale {
  const { repository, code } = context;
  const common = { category: asked.kind, q: asked.q };
  const file = repository.locate(asked.expect);
  if (file === undefined) {
    const spellings = searched.get(context) ?? findSpellings(repository, context.asked.filter(isRetrieval));
    searched.set(context, spellings);
    const files = spellings.get(asked.expect);
    if (!files?.length) return { reason: `No file is named ${asked.expect}, and none spells it as an id.` };
    return { ...common, expect: asked.expect, expect_type: "id", files, language: null, symbol: null };
  }
  const found =
    asked.symbol === undefined ? undefined : code.symbols.find(asked.symbol).find((symbol) => symbol.file === file);
  if (asked.symbol !== undefined && !found) return { reason: `${file} does not declare ${asked.symbol} any more.` };
  const lines =
    found?.declarations.flatMap(({ startLine, endLine }) => [startLine, endLine]).sort((a, b) => a - b) ?? [];
  return {
    ...common,
    expect: file,
    expect_type: "file",
    files: [file],
    language: code.facts.get(file)?.language ?? null,
    symbol: found ? { name: found.name, start_line: lines[0] ?? 0, end_line: lines.at(-1) ?? 0 } : null,
  };
}

function isRetrieval(asked: Case): asked is RetrievalCase {
  return retrievalCase.safeParse(asked).success;
}
