import { type Endpoint, endpointMatcher } from "@plumbline/canonical-graph";
import { type CallRelation, callerOf, callRelation } from "@plumbline/cases";
import { counted } from "@plumbline/results";
import { append, nameParts } from "@plumbline/safe-files";
import { type Declared, languageOf, type Traits, TYPE_KINDS, traitsOf } from "@plumbline/truth-readers";
import { type CallTruth, type End, fileEnd } from "./judged-edge.js";

const TYPES: ReadonlySet<string> = new Set([...TYPE_KINDS, "type"]);
/** Every tool of a comparison is held against one truth. */
const relations = new WeakMap<CallTruth, CallRelation>();

/** A tool's nodes are not where the source has them, so any score would describe the mapping and not the tool. */
export class LineMismatchError extends Error {}

/** A node of the tool's graph, tied to the source. */
export interface PlacedNode {
  /** Its declaration, or failing that what the tool says of it. */
  end: End;
  declared: Declared | null;
  /** Its file declares that name on another line, so it may mean that declaration. */
  astray: boolean;
}

/** The declarations of a repository, and where the nodes of one graph lie among them. */
export class Places {
  readonly nodes: PlacedNode[];
  readonly relation: CallRelation;
  private readonly all: Declared[];
  private readonly byFile = new Map<string, Declared[]>();
  private readonly byName = new Map<string, Declared[]>();
  private readonly known: Set<Declared | null>;

  constructor(truth: CallTruth, nodes: readonly Endpoint[]) {
    const { declarations, files } = truth;
    this.relation = relations.get(truth) ?? callRelation(truth);
    relations.set(truth, this.relation);
    this.all = declarations;
    for (const declared of declarations) {
      append(this.byFile, declared.file, declared);
      append(this.byName, `${declared.file}\0${declared.name}`, declared);
    }
    const match = endpointMatcher(declarations);
    const offsets: number[] = [];
    this.nodes = nodes.map((node) => {
      if (node.is_file) return { end: fileEnd(node.file), declared: null, astray: false };
      const name = nameParts(node.name).at(-1) ?? node.name;
      const namesakes = this.named(node.file, name);
      const found = match({ ...node, name });
      // A node on the line of one declaration that has the name of another is not the first.
      const declared = found && (namesakes.length === 0 || found.name === name) ? found : null;
      if (namesakes.length > 0) offsets.push(declared ? 0 : nearestOffset(node.line, namesakes));
      const astray = !declared && namesakes.length > 0;
      return { end: declared ?? { file: node.file, line: node.line, name }, declared, astray };
    });
    this.known = new Set(this.nodes.map(({ declared }) => declared));
    if (files.length === 0) return;
    checkLines(offsets);
    checkFiles(nodes, this.byFile);
  }

  /** Whether a reader read the file, and found a declaration in it. */
  isSource(file: string): boolean {
    return this.byFile.has(file);
  }

  hasNode(declared: Declared): boolean {
    return this.known.has(declared);
  }

  declaration(id: number | null): Declared | null {
    return this.all[id ?? -1] ?? null;
  }

  parentOf(declared: Declared): Declared | null {
    return this.declaration(declared.parent);
  }

  /** The function whose code this is. Null for what runs outside any, which counts as the file's. */
  ownerOf(declared: Declared | null): Declared | null {
    return callerOf(this.all, declared);
  }

  /** A node that is no declaration, such as a lambda, stands for the function around it. */
  callerAt({ end, declared }: PlacedNode): Declared | null {
    const { file, line } = end;
    if (declared || line === null) return this.ownerOf(declared);
    const around = this.byFile.get(file)?.findLast(({ startLine, endLine }) => startLine <= line && line <= endLine);
    return this.ownerOf(around ?? null);
  }

  /** A tool may point a construction at the type or at any of its constructors. */
  typeOrSelf(declared: Declared): Declared {
    const parent = declared.kind === "constructor" ? this.parentOf(declared) : null;
    return parent && isType(parent) ? parent : declared;
  }

  named(file: string, name: string): Declared[] {
    return this.byName.get(`${file}\0${name}`) ?? [];
  }

  /** The callers to whom a tool may credit a function's code, nearest first. */
  outerCallers(owner: Declared | null): (Declared | null)[] {
    const { callerAt, callersAround } = this.relation;
    return owner ? callersAround(callerAt(owner.file, owner)).map(({ declared }) => declared) : [];
  }
}

export function traitsAt(file: string): Traits {
  return traitsOf(languageOf(file));
}

export function isType({ kind }: Declared): boolean {
  return TYPES.has(kind);
}

function nearestOffset(line: number, namesakes: Declared[]): number {
  return namesakes.map((each) => line - each.line).reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a));
}

/**
 * `offsets` has one entry for each node whose name is declared in its file. A node may start at an annotation, so
 * lines counted from 0 still match in annotated code. A quarter that are off by the same amount gives that away.
 */
function checkLines(offsets: number[]): void {
  const counts = new Map<number, number>();
  for (const offset of offsets) counts.set(offset, (counts.get(offset) ?? 0) + 1);
  const matched = counts.get(0) ?? 0;
  const [offset = 0, count = 0] = [...counts].filter(([by]) => by !== 0).sort(([, a], [, b]) => b - a)[0] ?? [];
  if (matched * 2 >= offsets.length && (count < 5 || count * 4 < offsets.length)) return;
  const usual = `${counted(Math.abs(offset), "line")} too ${offset < 0 ? "early" : "late"}`;
  throw new LineMismatchError(
    `The graph's lines do not match the source: ${offsets.length - matched} of ${counted(offsets.length, "declaration")} are misplaced, most often ${usual}. Give the line of each declaration, counted from 1.`,
  );
}

function checkFiles(nodes: readonly Endpoint[], sources: ReadonlyMap<string, unknown>): void {
  const inside = nodes.filter(({ is_file }) => !is_file);
  if (inside.length === 0 || sources.size === 0 || inside.some(({ file }) => sources.has(file))) return;
  throw new LineMismatchError(
    "None of the graph's declarations is in a source file of the repository. Give paths relative to its root, or use --strip-prefix.",
  );
}
