import { posix } from "node:path";
import type { Caveat, SearchCase } from "@plumbline/results";
import { groupBy } from "@plumbline/safe-files";
import { only } from "../collections.js";
import { retrievalCandidates } from "../kinds/retrieval/mine.js";
import type { RetrievalCase } from "../kinds/retrieval/shapes.js";
import { drawOf, type Part, spread } from "../mine/draw.js";
import { isProduct } from "../mine/eligible.js";
import { DEFAULT_SEED } from "../mine/options.js";
import { openRepository, type Repository, type RepositoryOptions } from "../repository/open.js";

const PER_CATEGORY: Record<Part, number> = { development: 12, validation: 6 };
const EXACT_FILE = "exact-file";
const CATEGORIES: Record<RetrievalCase["kind"], string> = {
  code: "symbol-lookup",
  keyword: "path-intent",
  paraphrase: "concept-synonym",
};

export interface MineSearchOptions extends RepositoryOptions {
  /** 1 by default. The validation set does not depend on it. */
  seed?: number | undefined;
}

/** The two sets ask about different files. */
export interface MinedSearchCases extends Record<Part, SearchCase[]> {
  caveats: Caveat[];
}

export async function mineSearchCases({
  seed = DEFAULT_SEED,
  ...options
}: MineSearchOptions): Promise<MinedSearchCases> {
  const repository = await openRepository(options);
  const pool = [
    ...exactFileCases(repository),
    ...(await retrievalCandidates(repository)).map(({ kind, q, expect }) => ({
      query: q,
      expect_any: [expect],
      category: CATEGORIES[kind],
    })),
  ];
  const categories = [EXACT_FILE, ...Object.values(CATEGORIES)];
  const draw = (part: Part): SearchCase[] => {
    const { from, shuffle, count } = drawOf(part, seed, PER_CATEGORY[part]);
    const byCategory = groupBy(from(pool, fileOf), ({ category }) => category);
    return categories.flatMap((name) =>
      spread(
        shuffle(byCategory.get(name) ?? [], ({ query }) => query),
        fileOf,
      ).slice(0, count),
    );
  };
  const development = draw("development");
  const absent = categories.filter((name) => !development.some(({ category }) => category === name));
  const caveats = [
    {
      code: "mined_cases",
      message:
        "Mined queries use words of the source, which favours text search, and name one acceptable file each, so every other file counts as noise.",
    },
    ...(absent.length > 0
      ? [{ code: "few_cases", message: `The repository gave no sound case for ${absent.join(", ")}.` }]
      : []),
  ];
  return { development, validation: draw("validation"), caveats };
}

/** Source files whose name no other file has, in any letter case. */
function exactFileCases(repository: Repository): SearchCase[] {
  const namesakes = groupBy(repository.files, (file) => posix.basename(file).toLowerCase());
  return repository.sources
    .filter(
      (file) => only(namesakes.get(posix.basename(file).toLowerCase()) ?? []) === file && isProduct(repository, file),
    )
    .map((file) => ({ query: posix.basename(file), expect_any: [file], category: EXACT_FILE }));
}

function fileOf({ expect_any }: SearchCase): string {
  return expect_any.join("\0");
}
