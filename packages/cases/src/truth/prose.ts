import { append } from "@plumbline/safe-files";
import { once } from "../collections.js";
import type { Code } from "../repository/code.js";
import type { Repository } from "../repository/open.js";

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** For a declared name, the source files that spell it in a comment or a string and nowhere in their code. */
export function proseMentions({ readText }: Repository, { facts, symbols }: Code): (name: string) => string[] {
  const index = once(() => {
    const files = new Map<string, string[]>();
    for (const [file, { names }] of facts) {
      const words = new Set(readText(file).match(WORD));
      for (const name of names) words.delete(name);
      for (const word of words) if (symbols.named(word).length > 0) append(files, word, file);
    }
    return files;
  });
  return (name) => index().get(name) ?? [];
}
