/** The ways in which languages differ for whoever judges a call. A scorer asks for one of these, and never for a language's name. */
export interface Traits {
  /** Languages that can refer to each other are one family. */
  family: string;
  /** The language that its files count as, where a repository or a score is divided by language. */
  dialectOf: string | null;
  /** A method can be called, and a field read, without `this`. */
  implicitThis: boolean;
  /** A bare name that a file neither declares nor imports is most likely built in: `open`, `drop`. */
  namedImports: boolean;
  /**
   * What functions of one name in one container are: `bodies` that each run, `signatures` that share the last one's
   * body, or `none` where they are unrelated, as the methods of two traits are.
   */
  overloads: "bodies" | "signatures" | "none";
  /** A nested method belongs to an anonymous class, and is a caller in its own right. */
  anonymousClasses: boolean;
  /** A type can implement an interface without its declaration saying so. */
  implicitInheritance: boolean;
  /** A module is a folder, and an import names all of its files. */
  folderModules: boolean;
  /**
   * How an import that is neither relative nor of a published package can still be the repository's own: never, by
   * a `module` that the file declares, by an `alias` that ends in one of its names, or by a `path` through its folders.
   */
  ownImports: "never" | "module" | "alias" | "path";
  /** A member may be written after `->`. */
  arrows: boolean;
  /** The names of the methods that the language calls where no call is written. */
  specialMethods: RegExp | null;
  /** The library methods that run a function value, spelled as the compiler gives them, or else by name. */
  callbackMethods: RegExp | null;
  /** A function value can stand for an interface that has one method. */
  functionalInterfaces: boolean;
  /** The special method that runs when an object is called like a function. */
  callMethod: string | null;
  /** The special methods that each built-in function runs on its argument. */
  builtInCalls: ReadonlyMap<string, readonly string[]>;
  /** What stands above a function is handed the function, and may put another in its place. */
  decorators: boolean;
  /** A class can be held in a variable, and called through it. */
  typesAreValues: boolean;
  /** A function can be stored in a property of any object, and is then listed as a member. */
  storedMethods: boolean;
  /** Any type with the right members fits an interface, or a class with this base. The compiler lists none of them. */
  structural: boolean | string;
  /** A function may be announced without its body, any number of times. */
  prototypes: boolean;
}

export const DEFAULT_TRAITS: Omit<Traits, "family"> = {
  dialectOf: null,
  implicitThis: false,
  namedImports: false,
  overloads: "bodies",
  anonymousClasses: false,
  implicitInheritance: false,
  folderModules: false,
  ownImports: "path",
  arrows: false,
  specialMethods: null,
  callbackMethods: null,
  functionalInterfaces: false,
  callMethod: null,
  builtInCalls: new Map(),
  decorators: false,
  typesAreValues: false,
  storedMethods: false,
  structural: false,
  prototypes: false,
};

const anyOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`);

export const SCRIPT: Partial<Traits> = {
  family: "typescript",
  overloads: "signatures",
  ownImports: "alias",
  specialMethods: anyOf("toString valueOf toJSON then next return"),
  callbackMethods: anyOf("call apply"),
  decorators: true,
  typesAreValues: true,
  storedMethods: true,
  structural: true,
};

export const TSX: Partial<Traits> = { ...SCRIPT, dialectOf: "typescript" };

export const PYTHON: Partial<Traits> = {
  namedImports: true,
  overloads: "signatures",
  specialMethods: /^__(?!init__)\w+__$/,
  callMethod: "__call__",
  builtInCalls: new Map(
    Object.entries({
      ...{ str: "str repr", print: "str repr", repr: "repr", format: "format str", bool: "bool len", len: "len" },
      ...{ int: "int index", float: "float", abs: "abs", hash: "hash", iter: "iter", next: "next", anext: "anext" },
      ...{ getattr: "getattr", hasattr: "getattr", isinstance: "getattr instancecheck", setattr: "setattr" },
      ...{ list: "iter next len", tuple: "iter next len", set: "iter next hash", sorted: "iter next lt" },
    }).map(([name, methods]) => [name, methods.split(" ").map((method) => `__${method}__`)]),
  ),
  decorators: true,
  typesAreValues: true,
  structural: "Protocol",
};

export const JAVA: Partial<Traits> = {
  family: "java",
  implicitThis: true,
  anonymousClasses: true,
  specialMethods: anyOf("toString close iterator hasNext next"),
  callbackMethods: /java\.util\.function\.|\b(?:Runnable|Callable|Comparator)\b/,
  functionalInterfaces: true,
};

export const KOTLIN: Partial<Traits> = {
  ...JAVA,
  specialMethods: anyOf("toString equals close iterator hasNext next getValue setValue component\\d+"),
  callbackMethods: /java\.util\.function\.|\b(?:Runnable|Callable|Comparator|invoke)\b/,
  callMethod: "invoke",
};

export const CSHARP: Partial<Traits> = {
  implicitThis: true,
  specialMethods: anyOf("ToString Dispose(?:Async)? Get(?:Async)?Enumerator MoveNext(?:Async)? GetAwaiter Deconstruct"),
  callbackMethods: /\b(?:Begin|Dynamic)?Invoke\b/,
};

export const RUST: Partial<Traits> = {
  namedImports: true,
  overloads: "none",
  implicitInheritance: true,
  ownImports: "module",
  specialMethods: anyOf(`drop fmt from next into_iter poll eq partial_cmp neg not (?:deref|index)(?:_mut)?
    (?:add|sub|mul|div|rem|shl|shr|bitand|bitor|bitxor)(?:_assign)?`),
};

export const GO: Partial<Traits> = { implicitInheritance: true, folderModules: true, ownImports: "never" };

export const C: Partial<Traits> = {
  family: "c",
  implicitThis: true,
  arrows: true,
  specialMethods: /^(?:~|operator\b)/,
  callMethod: "operator()",
  prototypes: true,
};
