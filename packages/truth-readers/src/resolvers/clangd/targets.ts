import { posix } from "node:path";
import { append } from "@plumbline/safe-files";
import type { Sources } from "../../uses/resolver.js";

const MAKEFILE = /(?:^|\/)(?:(?:GNU)?[Mm]akefile(?:\.am|\.in)?)$/;
const MAKE_VARIABLE = /^ *([\w.]+)\s*(\+|[:?]*)=(.*)/;
const MAKE_RULE = /^([^\t:=][^:=]*):(?!=)([^;=]*)/;
const CMAKE_COMMAND = /\b(set|list|add_executable|add_library|target_sources)\s*\(([^()]*)\)/gi;
/** A variable that doubles itself on each line would otherwise fill the memory. */
const MAX_VALUE_LENGTH = 200_000;

/**
 * The source files of each program and library that a Makefile or a CMakeLists.txt lists by name. They are read as
 * text, never run, so a list that is made by a wildcard or a function is incomplete.
 */
export function targetsIn({ files, listed, read }: Sources): Set<string>[] {
  const byStem = new Map<string, string[]>();
  const stemOf = (path: string): string => path.replace(/\.(?:c|cc|cpp|cxx|l?o|obj)$/i, ".o");
  for (const file of files) if (stemOf(file) !== file) append(byStem, stemOf(file), file);
  return listed.flatMap((build) => {
    const parse = MAKEFILE.test(build) ? inMakefile : posix.basename(build) === "CMakeLists.txt" ? inCmake : undefined;
    const sourcesOf = (word: string): string[] => byStem.get(stemOf(posix.join(posix.dirname(build), word))) ?? [];
    return parse?.(read(build)?.replace(/#.*/g, "") ?? "").map((words) => new Set(words.flatMap(sourcesOf))) ?? [];
  });
}

function wordsOf(text: string, variables: Map<string, string>): string[] {
  return text
    .replace(/\$[({]([\w.]+)(?::[^(){}]*)?[)}]/g, (_, name: string) => variables.get(name) ?? ".")
    .slice(0, MAX_VALUE_LENGTH)
    .split(/[\s";]+/)
    .filter(Boolean);
}

/** A rule with no recipe, or one like `all` or `lint`, links nothing. */
function inMakefile(text: string): string[][] {
  const variables = new Map<string, string>();
  const rules: string[][] = [];
  for (const block of text.replace(/\\\n/g, " ").split(/\n(?!\t)/)) {
    const [line = "", ...recipe] = block.split("\n");
    const [, name, sign, value = ""] = MAKE_VARIABLE.exec(line) ?? [];
    if (name !== undefined) {
      variables.set(name, wordsOf(sign === "+" ? `$(${name}) ${value}` : value, variables).join(" "));
    } else if (/\s-o\b|\$@/.test(recipe.join(" "))) {
      rules.push(wordsOf(MAKE_RULE.exec(line)?.[2] ?? "", variables));
    }
  }
  const automake = [...variables].filter(
    ([name]) => /\w_SOURCES$/.test(name) && /^\w+_(?:PROGRAMS|\w*LIBRARIES)\b/m.test(text),
  );
  return [...rules, ...automake.map(([, value]) => value.split(" "))];
}

function inCmake(text: string): string[][] {
  const variables = new Map<string, string>();
  const targets = new Map<string, string[]>();
  for (const [, command = "", list = ""] of text.matchAll(CMAKE_COMMAND)) {
    const [name = "", ...words] = wordsOf(list, variables);
    if (/^set$/i.test(command)) variables.set(name, words.join(" "));
    else if (!/^list$/i.test(command)) targets.set(name, [...(targets.get(name) ?? []), ...words]);
    else if (name === "APPEND")
      variables.set(words[0] ?? "", [variables.get(words[0] ?? ""), ...words.slice(1)].join(" "));
  }
  return [...targets.values()];
}
