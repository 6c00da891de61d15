import { append } from "@plumbline/safe-files";
import type { Declaration } from "../../facts.js";
import type { FoundUse, Place, Sources } from "../../uses/resolver.js";
import { isType } from "./questions.js";

const MAX_HEADER_LINES = 8;

/** Works out overrides for a language in which a method overrides its namesake in a base class. */
export class Inheritance {
  private readonly bases = new Map<string, string[]>();
  private readonly methods = new Map<string, Place[]>();
  /** The kinds of member that can override each other. */
  private readonly kinds: readonly string[];
  private readonly sources: Sources;
  private readonly keyOf: (file: string, type: string) => string;

  /** `spansFiles` is for a language whose methods may be defined outside the file of their class. */
  constructor(sources: Sources, spansFiles: boolean, kinds: readonly string[] = ["method"]) {
    this.kinds = kinds;
    this.sources = sources;
    this.keyOf = (file, type) => (spansFiles ? type : `${type} ${file}`);
  }

  /** Marks the uses that name a base. `isBase` gets the text from the name of a class up to the use. */
  add(file: string, lines: string[], uses: FoundUse[], isBase: (header: string) => boolean): void {
    const declarations = this.sources.facts.get(file)?.declarations ?? [];
    const types = new Map<number, Declaration>();
    for (const declaration of declarations) {
      const { name, line, kind, container } = declaration;
      if (this.kinds.includes(kind) && container)
        append(this.methods, this.keyOf(file, container), { file, name, line });
      if (isType(kind)) for (let at = line; at < line + MAX_HEADER_LINES; at += 1) types.set(at, declaration);
    }
    for (const use of uses) {
      const type = use.role === "reference" ? types.get(use.line) : undefined;
      const rest = lines[use.line - 1]?.slice((use.column ?? 0) + use.name.length) ?? "";
      if (!type || /^(?:\.|::)/.test(rest)) continue;
      const header = [...lines.slice(type.line - 1, use.line - 1), lines[use.line - 1]?.slice(0, use.column)].join(" ");
      if (!isBase(header)) continue;
      use.role = "extends";
      for (const base of Array.isArray(use.to) ? use.to : []) {
        append(this.bases, this.keyOf(file, type.name), this.keyOf(base.file, base.name));
      }
    }
  }

  overrides(): [Place, Place][] {
    return [...this.bases].flatMap(([type, direct]) => {
      const ancestors = new Set(direct);
      for (const ancestor of ancestors) for (const base of this.bases.get(ancestor) ?? []) ancestors.add(base);
      const inherited = new Map<string, Place[]>();
      for (const ancestor of ancestors)
        for (const base of this.methods.get(ancestor) ?? []) append(inherited, base.name, base);
      return (this.methods.get(type) ?? []).flatMap((own) =>
        (inherited.get(own.name) ?? []).map((base): [Place, Place] => [own, base]),
      );
    });
  }
}
