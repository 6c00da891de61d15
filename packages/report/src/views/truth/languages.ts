import type { LanguageTruth } from "@plumbline/results";
import { table } from "../../blocks.js";
import type { Block } from "../../document.js";
import { count, percent } from "../../format.js";

/** For each language, which resolver ran and what share of its calls it placed. Every report that rests on truth shows it. */
export function languageBlocks(languages: readonly LanguageTruth[] | null | undefined): Block[] {
  const rows = (languages ?? []).map(({ language, resolver, version, files, resolved_files, calls, placed }) => [
    language,
    version === null ? resolver : `${resolver} ${version}`,
    resolved_files > 0 && resolved_files < files ? `${count(resolved_files)} of ${count(files)}` : count(files),
    calls && placed !== null ? `${percent(placed / calls)} of ${count(calls)}` : "-",
  ]);
  return [table(["Language", "Resolver", "Files", "Calls placed"], rows)];
}
