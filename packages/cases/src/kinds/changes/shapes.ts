import { z } from "zod";
import { caseOf, text } from "../../case-files/fields.js";

const paths = z.array(z.string());
const namesByFile = z.record(z.string(), z.array(z.string()));

export const changesCase = caseOf(["changes"], { base: text });
export type ChangesCase = z.infer<typeof changesCase>;

export const changesTruth = z.object({
  base: z.string(),
  base_commit: z.string(),
  /** Changed files that a reader reads, under their present names. */
  files: paths,
  /** The innermost declaration of each changed line, by bare name. A file with none has no key. */
  symbols: namesByFile,
  by_ext: z.record(z.string(), z.object({ files: z.number(), symbols: z.number() })),
  /** Not expected, but not wrong: deleted, untracked and unread files, and the old names of renamed ones. */
  other_files: paths,
  /** Not expected, but not wrong: the containers of `symbols`, and deleted declarations. */
  other_symbols: namesByFile,
});
export type ChangesTruth = z.infer<typeof changesTruth>;
