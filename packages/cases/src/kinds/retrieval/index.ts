import type { Kind } from "../kind.js";
import { mineRetrieval } from "./mine.js";
import { type RetrievalCase, type RetrievalTruth, retrievalCase, retrievalTruth } from "./shapes.js";
import { familiesOf, findSpellings } from "./spellings.js";
import { findAnswer } from "./truth.js";

export const retrieval: Kind<RetrievalCase, RetrievalTruth> = {
  caseSchema: retrievalCase,
  truthSchema: retrievalTruth,
  identity: ({ q, expect }) => [q, expect],
  subject: ({ expect }) => expect,
  mine: mineRetrieval,
  truth: findAnswer,
  describe: ({ q, expect }) => ({ title: `Find "${q}"`, summary: `The answer is ${expect}.` }),
  lists: { files: "Files that hold the answer" },
  shared: (_, truths) => ({
    id_families: familiesOf(truths.flatMap(({ expect, expect_type }) => (expect_type === "id" ? expect : []))),
  }),
  referents: async (repository, cases) => [...findSpellings(repository, cases)],
  async outdated(repository, truths) {
    const spellings = findSpellings(repository, truths);
    const moved = truths.find(({ expect, expect_type, files }) => {
      const now = expect_type === "id" ? (spellings.get(expect) ?? []) : [repository.locate(expect)];
      return now.join("\0") !== files.join("\0");
    });
    return moved && `${moved.expect} has moved since this truth was read.`;
  },
};
