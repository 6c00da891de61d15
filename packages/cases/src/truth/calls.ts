import { counted, type Truth } from "@plumbline/results";
import { InputError } from "@plumbline/safe-files";
import type { ObservedOptions } from "../observed/open.js";
import { readCalls } from "../observed/read-calls.js";
import { describeResolution, type UsesOptions } from "../uses/read-uses.js";
import { type TrueCall, trueCalls } from "../uses/true-calls.js";
import { buildTruth } from "./build.js";

/**
 * Streams a repository's true calls to `write`, which gives their number. The result is a truth with no cases, which
 * says what was read and how much of it was placed. Without any compiler there is no list, since an empty one would
 * read as "nothing calls anything". Nor is there one after a compiler has failed.
 */
export async function writeTrueCalls(
  options: UsesOptions & ObservedOptions,
  write: (calls: Iterable<TrueCall>) => Promise<number>,
): Promise<Truth> {
  const list = await readCalls(options);
  const { languages, caveats } = describeResolution(list);
  const failures = new Set(list.languages.flatMap(({ fallback }) => (fallback?.transient ? fallback.reason : [])));
  if (failures.size > 0) {
    const remedy = "Run it again, or name the resolvers that work in PLUMBLINE_RESOLVERS.";
    throw new InputError(
      options.repo,
      undefined,
      `no list was written, since it would lack calls.\n${[...failures, remedy].join("\n")}`,
    );
  }
  if (list.files.length === 0) {
    const reasons = caveats.length > 0 ? caveats.map(({ message }) => message) : ["Give a SCIP index with --scip."];
    throw new InputError(options.repo, undefined, `no compiler read any of this source.\n${reasons.join("\n")}`);
  }
  const truth = await buildTruth({ ...options, suites: [] });
  const unread = languages.filter((each) => each.resolved_files < each.files).map(({ language }) => language);
  if (unread.length > 0) {
    const message = `The list has no calls from files that no compiler read, in: ${unread.join(", ")}.`;
    caveats.push({ code: "calls_left_out", message });
  }
  const text = `The compilers ${list.ran ? "and the tests " : ""}placed ${counted(await write(trueCalls(list)), "distinct call")} inside the repository.`;
  return {
    ...truth,
    conclusion: { tone: "good", text },
    caveats: [...truth.caveats, ...caveats],
    languages,
    seed: null,
  };
}
