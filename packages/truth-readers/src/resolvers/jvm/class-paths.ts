import { posix } from "node:path";
import { append, memoize } from "@plumbline/safe-files";
import type { Place, Sources } from "../../uses/resolver.js";
import { modulesOf } from "./modules.js";
import type { JvmFile } from "./source-files.js";

/** For the key of a class that several files declare, the file that is meant. Null if that cannot be told. */
type Choices = Map<string, string | null>;

/** Files that can be compiled together, because they agree on the meaning of every class. */
export interface ClassPath {
  files: string[];
  /** Of the classes that several files declare, those that the build decides. */
  chosen: Map<string, string>;
}

export interface ClassPaths {
  all: ClassPath[];
  /** Whether `place` is in one of several namesakes, and nothing says that it is the one that `file` means. */
  isGuess(file: string, place: Place): boolean;
}

/** The files of one source root. One that repeats a class of its own root is a part by itself. */
interface Part {
  root: string;
  files: JvmFile[];
}

/**
 * Divides files among as few compilations as their namesakes allow, which is one where no class is declared twice.
 * A file means the class in its own root, or else in its module, or else in a module that its build depends on.
 */
export function classPathsOf(files: JvmFile[], sources: Pick<Sources, "read">): ClassPaths {
  const declarers = new Map<string, JvmFile[]>();
  for (const each of files) for (const key of new Set(each.offers.map(({ key }) => key))) append(declarers, key, each);
  for (const [key, { length }] of declarers) if (length === 1) declarers.delete(key);
  if (declarers.size === 0) {
    return { all: [{ files: files.map(({ file }) => file), chosen: new Map() }], isGuess: () => false };
  }
  const parts = partsOf(files, declarers);
  const scopesOf = scopeFinder(parts, declarers, sources);
  const decidedIn = memoize((scope: Choices) => [...scope].flatMap(([key, file]) => (file === null ? [] : key)));
  const choiceOf = (part: Part, key: string): string | undefined =>
    scopesOf(part)
      .find((scope) => scope.has(key))
      ?.get(key) ?? undefined;
  const all: ClassPath[] = [];
  for (const part of parts) {
    const wanted = scopesOf(part)
      .flatMap(decidedIn)
      .flatMap((key) => [choiceOf(part, key) ?? []].flat().map((file) => ({ key, file })));
    let path = all.find(({ chosen }) => wanted.every(({ key, file }) => (chosen.get(key) ?? file) === file));
    if (!path) {
      path = { files: [], chosen: new Map() };
      all.push(path);
    }
    for (const { key, file } of wanted) path.chosen.set(key, file);
    for (const { file } of part.files) path.files.push(file);
  }
  const homes = new Map(parts.flatMap((part) => part.files.map(({ file, offers }) => [file, { part, offers }])));
  const isGuess: ClassPaths["isGuess"] = (from, { file, line }) => {
    const part = homes.get(from)?.part;
    const { key = "" } = homes.get(file)?.offers.find((each) => each.startLine <= line && line <= each.endLine) ?? {};
    return part !== undefined && declarers.has(key) && choiceOf(part, key) !== file;
  };
  return { all, isGuess };
}

function partsOf(files: JvmFile[], declarers: Map<string, JvmFile[]>): Part[] {
  const alone = new Set<JvmFile>();
  for (const namesakes of declarers.values()) {
    const byRoot = new Map<string, JvmFile[]>();
    for (const each of namesakes) append(byRoot, each.root, each);
    for (const group of byRoot.values()) if (group.length > 1) for (const each of group) alone.add(each);
  }
  const groups = new Map<string, JvmFile[]>();
  for (const each of files) append(groups, alone.has(each) ? each.file : each.root, each);
  return [...groups.values()].map((group) => ({ root: group[0]?.root ?? ".", files: group }));
}

/** The scopes in which a part looks for a class, nearest first. */
function scopeFinder(
  parts: Part[],
  declarers: Map<string, JvmFile[]>,
  sources: Pick<Sources, "read">,
): (part: Part) => Choices[] {
  const { moduleOf, dependenciesOf } = modulesOf([...new Set(parts.map(({ root }) => root))], sources);
  /** `main`, `test` or `jvmTest`. */
  const sourceSetOf = (root: string): string =>
    posix
      .relative(moduleOf(root), root)
      .replace(/^src\//, "")
      .split("/")[0] ?? "";
  const isTest = (set: string): boolean => /^(?:test|it$)|Test/.test(set);
  const groups = new Map<string, JvmFile[]>();
  for (const { root, files } of parts) {
    const [module, set] = [moduleOf(root), sourceSetOf(root)];
    const names = [`root ${root}`, `set ${set} ${module}`, `${isTest(set) ? "tests" : "code"} ${module}`];
    for (const each of files.filter(({ offers }) => offers.some(({ key }) => declarers.has(key)))) {
      for (const name of names) append(groups, name, each);
    }
  }
  const choicesAmong = (files: JvmFile[]): Choices => {
    const choices: Choices = new Map();
    for (const { file, offers } of files) {
      for (const { key } of offers.filter((offer) => declarers.has(offer.key))) {
        choices.set(key, !choices.has(key) || choices.get(key) === file ? file : null);
      }
    }
    return choices;
  };
  const scope = memoize((name: string) => choicesAmong(groups.get(name) ?? []));
  const inDependencies = (kind: string): ((module: string) => Choices) =>
    memoize((module) => choicesAmong(dependenciesOf(module).flatMap((each) => groups.get(`${kind} ${each}`) ?? [])));
  const [libraries, testLibraries] = [inDependencies("code"), inDependencies("tests")];
  return memoize(({ root, files }: Part) => {
    const [module, set] = [moduleOf(root), sourceSetOf(root)];
    const tested = set.replace(/^test$/, "main").replace(/Test$/, "Main");
    return [
      choicesAmong(files),
      ...[`root ${root}`, `set ${set} ${module}`, `set ${tested} ${module}`, `code ${module}`].map(scope),
      libraries(module),
      ...(isTest(set) ? [scope(`tests ${module}`), testLibraries(module)] : []),
    ];
  });
}
