import { isAbsolute, relative, sep } from "node:path";
import { groupBy } from "@plumbline/safe-files";
import { only } from "../collections.js";

/** Finds the file that a case means, also when it is written absolute, or in another letter case or Unicode form. */
export function fileLocator(root: string, files: readonly string[]): (written: string) => string | undefined {
  const fold = (path: string): string => path.normalize("NFC").toLowerCase();
  const byFolded = groupBy(files, fold);
  return (written) => {
    const path = isAbsolute(written) ? relative(root, written).replaceAll(sep, "/") : written;
    const matches = byFolded.get(fold(path)) ?? [];
    return matches.includes(path) ? path : only(matches);
  };
}
