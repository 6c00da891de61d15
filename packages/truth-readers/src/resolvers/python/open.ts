import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FileFacts } from "../../facts.js";
import type { FoundUse, Place, ResolvedFile, Sources, UseIndex } from "../../uses/resolver.js";
import type { ResolvedImport } from "../../uses/use-list.js";
import { definitionsAt, isForeign } from "../lsp/definitions.js";
import { Inheritance } from "../lsp/inheritance.js";
import { type Question, questionsIn, withoutProse } from "../lsp/questions.js";
import { type Server, withServer } from "../lsp/server.js";
import { inSourceCopy } from "../source-copy.js";
import { lastBindings, moduleAt } from "./bindings.js";
import { inItsPackage } from "./package-above.js";
import { type Project, readProject } from "./project.js";
import { repeatKeys } from "./repeats.js";
import { environmentsOf } from "./roots.js";
import { meaningOf } from "./targets.js";
import { unnamedUses } from "./unnamed.js";

const TY_SETTINGS = '[environment]\npython-platform = "all"\npython-version = "3.13"\n';
const PYREFLY_SETTINGS = `python-version = "3.13"
skip-interpreter-query = true
site-package-path = []
check-unannotated-defs = true
infer-return-types = "checked"
`;
/** From `class` up to one of its bases, and not into the brackets of another or into a keyword's value. */
const BEFORE_BASE = /^\s*class\s+\w+(?:\[[^\]]*\])?\s*\((?:[^()[\]=]|\[(?:[^[\]]|\[[^\]]*\])*\])*$/;
/** Such a line names the getter, and hands it to no one. */
const ADDS_ACCESSOR = /^\s*@\w+\.(?:getter|setter|deleter)\b/;

interface Checkers<Each> {
  ty: Each;
  pyrefly: Each;
}

/**
 * Resolves Python with two language servers, which need no Python and import nothing. ty infers no return type, so
 * pyrefly is asked about the method calls that ty leaves open.
 */
export function open(programs: Checkers<string>, given: Sources): UseIndex {
  return inItsPackage(given, (sources) =>
    inSourceCopy(sources, async function* (copy) {
      const { root, texts } = copy;
      const project = readProject(sources, texts);
      const inheritance = new Inheritance(sources, false, ["method", "field"]);
      const serve = (
        file: string,
        mode: string[],
        initializationOptions: object,
      ): Parameters<typeof withServer>[0] => ({
        ...{ command: { file, args: mode }, copy, initializationOptions, signal: sources.signal },
      });
      const ty = serve(programs.ty, ["server"], { diagnosticMode: "off" });
      const pyrefly = serve(programs.pyrefly, ["lsp", "--indexing-mode", "none", "--threads", "1"], {});
      let left = texts.size;
      for (const { files, roots } of environmentsOf([...texts.keys()], sources.facts)) {
        const paths = JSON.stringify(roots.map((folder) => `./${folder}`));
        writeFileSync(join(root, "ty.toml"), `${TY_SETTINGS}root = ${paths}\n`);
        writeFileSync(join(root, "pyrefly.toml"), `${PYREFLY_SETTINGS}search-path = ${paths}\n`);
        const resolved = withServer(ty, (ty) =>
          withServer(pyrefly, async function* (pyrefly) {
            for (const file of files) yield await resolve({ ty, pyrefly }, file, project);
          }),
        );
        for await (const found of resolved) {
          const lines = texts.get(found.file)?.split("\n") ?? [];
          inheritance.add(found.file, lines, found.uses, (header) => BEFORE_BASE.test(header));
          left -= 1;
          yield { ...found, overrides: left === 0 ? inheritance.overrides() : [] };
        }
      }
    }),
  );
}

async function resolve({ ty, pyrefly }: Checkers<Server>, file: string, project: Project): Promise<ResolvedFile> {
  const { facts, code, imports, importLines, declared, bases } = project.moduleOf(file);
  const lines = ty.linesOf(file);
  const bound = new Set(imports.map(({ alias }) => alias));
  // A bare name that the file neither declares nor imports is a local variable or is built in.
  const mayLeadAway = ({ name, line, role, member }: Question): boolean =>
    member ||
    role !== "reference" ||
    importLines.has(line) ||
    bound.has("*") ||
    [bound, declared, bases].some((names) => names.has(name));
  const questions = questionsIn(file, facts, lines, project.worth)
    .filter((asked) => mayLeadAway(asked) && !ADDS_ACCESSOR.test(lines[asked.line - 1] ?? ""))
    .map((asked): Question => (importLines.has(asked.line) ? { ...asked, role: "import" } : asked));
  const imported = async ({ specifier, line }: FileFacts["imports"][number]): Promise<ResolvedImport> => {
    const found = await moduleAt(ty, file, specifier, line);
    const targets = typeof found === "string" ? [] : found.flatMap((place) => (place.name === "" ? place.file : []));
    const isOurs = found !== "library" && project.moduleNames.has(specifier.split(".")[0] ?? "");
    return { specifier, line, to: targets.length > 0 ? targets : isOurs ? "unknown" : "library" };
  };
  const keyOf = repeatKeys(project.moduleOf(file));
  const replies = new Map<string, Promise<FoundUse["to"]>>();
  const definitionsOf = (asked: Question): Promise<FoundUse["to"]> => {
    const key = keyOf(asked) ?? `${asked.line} ${asked.column}`;
    const reply = replies.get(key) ?? definitionsAt(ty, asked);
    replies.set(key, reply);
    return reply;
  };
  // ty reads a file that is not open from the disk, and forgets what it knows whenever one is opened.
  const [uses, resolved] = await Promise.all([
    Promise.all(questions.map((asked) => firstAnswer(ty, project, asked, definitionsOf(asked)))),
    Promise.all(facts.imports.map(imported)),
  ]);
  const left = uses.filter(
    ({ to, role, member, name }) => to === "unknown" && role === "call" && member && project.methodNames.has(name),
  );
  const askAgain = async (use: Answer): Promise<void> => {
    const found = await definitionsAt(pyrefly, use);
    const methods =
      typeof found === "string" ? [] : found.filter((place) => project.declarationAt(place)?.kind === "method");
    if (methods.length > 0) Object.assign(use, meaningOf(ty, project, use, methods), { inferred: true });
  };
  if (left.length > 0) await pyrefly.withFile(file, "python", () => Promise.all(left.map(askAgain)));
  return { file, uses: [...withoutProse(uses, facts), ...unnamedUses(lines.join("\n"), code)], imports: resolved };
}

type Answer = Question & FoundUse;

async function firstAnswer(
  ty: Server,
  project: Project,
  asked: Question,
  reply: Promise<FoundUse["to"]>,
): Promise<Answer> {
  const foreignIn = (file: string): Set<string> => project.moduleOf(file).foreign;
  const found = await reply;
  if (found === "library") return { ...asked, to: found };
  // A name from a module that is missing leads to its own import.
  const isImport = ({ file, line, name }: Place): boolean =>
    name !== "" && project.moduleOf(file).importLines.has(line);
  const places = found === "unknown" ? [] : found.filter((place) => !isImport(place));
  if (places.length > 0)
    return { ...asked, ...meaningOf(ty, project, asked, await lastBindings(ty, project, asked, places)) };
  const isMissing = found !== "unknown" && found.some(({ file, name }) => foreignIn(file).has(name));
  return {
    ...asked,
    to: isMissing || (await isForeign(ty, asked, foreignIn, project.foreignVariables)) ? "library" : "unknown",
  };
}
