import type { RetrievalTruth } from "@plumbline/results";
import type { RetrievalCase } from "../../case-files/cases.js";
import type { Expected, Stale, TruthContext } from "../../truth/context.js";
import type { Spellings } from "./spellings.js";

/** The expected answer itself, and the files that stand for it. */
export function retrievalTruth(
  { repository, code }: TruthContext,
  asked: RetrievalCase,
  spellings: Spellings,
): Expected<RetrievalTruth> | Stale {
  const common = { kind: "retrieval", category: asked.kind, q: asked.q } as const;
  const file = repository.locate(asked.expect);
  if (file === undefined) {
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
