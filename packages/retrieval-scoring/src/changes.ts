import { extensionOf } from "@plumbline/safe-files";
import { type AnswerItem, endsWith, filesOf, partsOf } from "./answer.js";
import { scoreSet } from "./sets.js";

type NamesByFile = Readonly<Record<string, readonly string[]>>;

export interface ChangesExpectation {
  files: readonly string[];
  symbols: NamesByFile;
  /** Not expected, but not wrong; nor is any symbol in them. */
  other_files?: readonly string[] | undefined;
  other_symbols?: NamesByFile | undefined;
}

export interface ChangesCounts {
  symbols_found: number;
  symbols_want: number;
  files_found: number;
  files_want: number;
}

export interface ChangesScore extends ChangesCounts {
  /** On symbols, as is `f1`; on files when the diff touches no declaration. */
  precision: number;
  f1: number;
  by_ext: Record<string, ChangesCounts>;
  /** Files, then symbols as `FILE: name`. */
  missing: string[];
  extra: string[];
}

/** A symbol counts only in its own file: a namesake elsewhere was not changed. */
export function scoreChanges(truth: ChangesExpectation, items: readonly AnswerItem[]): ChangesScore {
  const otherFiles = new Set(truth.other_files);
  for (const file of truth.files) otherFiles.delete(file);
  const judged = items.filter(({ file }) => !otherFiles.has(file));
  const wanted = Object.entries(truth.symbols).flatMap(([file, names]) => names.map((name) => ({ file, name })));
  const findWanted = symbolFinder(truth.symbols);
  const findOther = symbolFinder(truth.other_symbols ?? {});
  const given = judged.flatMap(({ file, symbol }) => {
    if (!symbol) return [];
    return findWanted(file, symbol) ?? (findOther(file, symbol) ? [] : label(file, symbol));
  });
  const files = scoreSet(truth.files, filesOf(judged));
  const symbols = scoreSet(
    wanted.map(({ file, name }) => label(file, name)),
    given,
  );
  const missing = new Set([...files.missing, ...symbols.missing]);

  const total = noCounts();
  const byExtension = new Map<string, ChangesCounts>();
  const count = (axis: "files" | "symbols", file: string, key: string): void => {
    const slot = byExtension.get(extensionOf(file)) ?? noCounts();
    byExtension.set(extensionOf(file), slot);
    for (const counts of [total, slot]) {
      counts[`${axis}_want`] += 1;
      counts[`${axis}_found`] += Number(!missing.has(key));
    }
  };
  for (const file of truth.files) count("files", file, file);
  for (const { file, name } of wanted) count("symbols", file, label(file, name));

  const { precision, f1 } = wanted.length > 0 ? symbols : files;
  const extra = [...files.extra, ...symbols.extra];
  return { ...total, precision, f1, by_ext: Object.fromEntries(byExtension), missing: [...missing], extra };
}

const noCounts = (): ChangesCounts => ({ symbols_found: 0, symbols_want: 0, files_found: 0, files_want: 0 });
const label = (file: string, name: string): string => `${file}: ${name}`;

/** Finds the label of the declaration that a tool's symbol stands for. */
function symbolFinder(namesByFile: NamesByFile): (file: string, symbol: string) => string | undefined {
  const key = (file: string, name: string): string => label(file, partsOf(name).at(-1) ?? name);
  const index = new Map<string, { file: string; name: string }[]>();
  for (const [file, names] of Object.entries(namesByFile)) {
    for (const name of names) {
      for (const place of [key(file, name), key("", name)]) {
        const namesakes = index.get(place) ?? [];
        namesakes.push({ file, name });
        index.set(place, namesakes);
      }
    }
  }
  return (file, symbol) => {
    const namesakes = index.get(key(file, symbol)) ?? [];
    // A name without a file, or without its qualifier, counts only where it can mean one thing.
    if (file === "" && namesakes.length > 1) return undefined;
    const parts = partsOf(symbol);
    const match =
      namesakes.find(({ name }) => name === symbol) ??
      namesakes.find(({ name }) => endsWith(parts, partsOf(name))) ??
      (namesakes.length === 1 ? namesakes.find(({ name }) => endsWith(partsOf(name), parts)) : undefined);
    return match && label(match.file, match.name);
  };
}
