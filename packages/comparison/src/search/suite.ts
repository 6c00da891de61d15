import { mineSearchCases, readSearchCases, saveSearchCases, takeSnapshot } from "@plumbline/cases";
import { listAnswerFiles, listRepositoryFiles } from "@plumbline/corpus-registry";
import { type Caveat, caveatIf, type SearchCase } from "@plumbline/results";

export interface SuiteOptions {
  /** A version 2 case file. Without one, cases are mined. */
  cases?: string | undefined;
  /** Which mined set to run. The default is `development`. */
  split?: "development" | "validation" | undefined;
  /** A folder to write both mined sets to. */
  saveCases?: string | undefined;
  seed?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done?: number; total?: number }) => void) | undefined;
}

interface SearchSuite {
  files: string[];
  cases: SearchCase[];
  caveats: Caveat[];
}

/** The file set of `dir`, and the cases to put to it. */
export async function chooseSuite(dir: string, options: SuiteOptions): Promise<SearchSuite> {
  const { cases: path, split = "development", saveCases, seed, signal, onProgress } = options;
  // A case file or a stored search holds every query, so it would be a match for all of them.
  const leftOut = await listAnswerFiles(dir);
  const message = `Left out of the file set, because they hold cases or results: ${leftOut.join(", ")}.`;
  const caveats = caveatIf(leftOut.length > 0, "case_file_left_out", message);
  if (path !== undefined) {
    if (options.split ?? saveCases) throw new Error("--split and --save-cases are for mined cases. Leave out --cases.");
    const files = await listRepositoryFiles(dir);
    return { files, cases: await readSearchCases(path, files), caveats };
  }
  const snapshot = await takeSnapshot({ repo: dir, signal, onProgress });
  const mined = await mineSearchCases({ repo: dir, snapshot, seed });
  if (mined[split].length === 0)
    throw new Error(`${dir}: too little source to mine ${split} cases from. Give --cases.`);
  if (saveCases !== undefined) await saveSearchCases(saveCases, mined);
  return { files: snapshot.files, cases: mined[split], caveats: [...caveats, ...mined.caveats] };
}
