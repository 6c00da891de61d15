import type { ClassLikeDeclaration, Declaration, InterfaceDeclaration, Node, SourceFile } from "typescript";
import { ts } from "../../typescript/compiler.js";
import type { FoundUse, Place, ResolvedFile } from "../../uses/resolver.js";
import { COMPUTED } from "../../uses/use-list.js";
import { isForeign, specifierOf } from "./foreign.js";
import type { Places } from "./places.js";
import { isChained, isHandedOn, receiverOf, roleOf } from "./roles.js";
import {
  type Checking,
  declarationsAt,
  declarationsOf,
  expectedProperties,
  moduleAt,
  type Name,
  requiredBy,
} from "./symbols.js";
import { accessorsRun, unnamedCall } from "./unnamed.js";

export interface Context extends Checking {
  places: Places;
  /** The name of every declaration in the repository. Other names are not worth the checker's time. */
  declared: ReadonlySet<string>;
  /** The names of the properties that some code assigns through `this`. */
  assigned: ReadonlySet<string>;
}

interface Walk extends Context {
  source: SourceFile;
  uses: FoundUse[];
  overrides: [Place, Place][];
}

export function usesOfFile(context: Context, source: SourceFile): Pick<ResolvedFile, "uses" | "overrides"> {
  const walk: Walk = { ...context, source, uses: [], overrides: [] };
  const hasTypedComments = (source.flags & ts.NodeFlags.JavaScriptFile) !== 0;
  // A stack of our own, since a long chain of `+` or of calls is as deep as it is long.
  const pending: Node[] = [source];
  const children: Node[] = [];
  const collect = (child: Node): void => void children.push(child);
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (ts.isMemberName(node)) {
      visitName(walk, node);
      continue;
    }
    const unnamed = unnamedCall(walk, node);
    if (unnamed)
      walk.uses.push({
        name: COMPUTED,
        ...walk.places.positionOf(source, node.end - 1),
        role: "call",
        to: [],
        ...unnamed,
      });
    if (ts.isCallExpression(node)) visitCall(walk, node);
    else if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) visitHeir(walk, node);
    else if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
      visitName(walk, node.argumentExpression);
    }
    if (hasTypedComments) for (const type of typesInComments(node)) collect(type);
    ts.forEachChild(node, collect);
    // In source order, the checker has met what a name depends on, and so recurses less.
    for (let child = children.pop(); child; child = children.pop()) pending.push(child);
  }
  return { uses: walk.uses, overrides: walk.overrides };
}

function visitName(walk: Walk, name: Name): void {
  const { parent, text } = name;
  if (text === "" || text === "undefined" || parent === undefined) return;
  const isKey = (ts.isObjectLiteralElement(parent) || ts.isJsxAttribute(parent)) && parent.name === name;
  if (isKey && walk.declared.has(text) && !ts.isClassLike(parent.parent)) visitKey(walk, name);
  const receiver = receiverOf(name);
  const role = roleOf(name, receiver !== undefined);
  if (role === undefined) return;
  // Only a namespace, which is a plain name, can hold a declaration under another name.
  if (role === "reference" && receiver && !ts.isIdentifier(receiver) && !walk.declared.has(text)) return;
  const declarations = declarationsAt(walk, name);
  // `exports.open = function` declares the name that it seems to use.
  if (receiver && declarations.some((declaration) => declaration === parent || declaration === parent.parent)) return;
  const position = walk.places.positionOf(walk.source, name.getStart(walk.source));
  const use = { name: text, ...position, member: receiver !== undefined, chained: isChained(receiver) };
  const accessors = accessorsRun(name, declarations)
    .map((run) => ensureList(walk.places.of(run)))
    .filter((to) => to.length > 0);
  if (accessors.length > 0) {
    const exact = receiver?.kind === ts.SyntaxKind.SuperKeyword;
    for (const to of accessors) walk.uses.push({ ...use, role: "call", to, exact });
    // What the getter gives is called in turn.
    if (role !== "reference") walk.uses.push({ ...position, name: COMPUTED, role: "call", to: [] });
    return;
  }
  const constructors = role === "new" ? declarations.flatMap(constructorsOf) : [];
  const found = [...ensureList(walk.places.of(declarations)), ...ensureList(walk.places.of(constructors))];
  const to =
    declarations.length === 0
      ? unplaced(walk, name, receiver)
      : found.length > 0
        ? found
        : walk.places.of(declarations);
  if (role === "reference" && (to === "library" || to.length === 0)) return;
  const isHeld = role === "new" && to !== "library" && to !== "unknown" && !declarations.some(isConstructible);
  const mayBeField = role === "call" && to === "unknown" && use.member && walk.assigned.has(text);
  walk.uses.push({ ...use, role, to, form: mayBeField ? "variable" : "direct" });
  if (isHeld) walk.uses.push({ ...position, name: COMPUTED, role: "call", to: [] });
}

const ensureList = (to: Place[] | "library"): Place[] => (to === "library" ? [] : to);

function unplaced(walk: Walk, name: Name, receiver: Node | undefined): "library" | "unknown" {
  const { parent } = name;
  const isOurs = walk.declared.has(name.text);
  if (ts.isImportOrExportSpecifier(parent)) {
    const specifier = specifierOf(ts.findAncestor(parent, ts.isStatement) ?? parent);
    if (specifier !== undefined)
      return walk.resolve(specifier, walk.source.fileName) === "library" ? "library" : "unknown";
  }
  if (isForeign(walk, receiver ?? name, !isOurs)) return "library";
  const isGlobal = !receiver && !walk.checker.getSymbolAtLocation(name)?.declarations;
  return isGlobal && !isOurs ? "library" : "unknown";
}

/** A key of an object literal, or an attribute of a component, uses the property of the type that is expected there. */
function visitKey(walk: Walk, name: Name): void {
  const { parent } = name;
  const expected = expectedProperties(walk, parent.parent, name.text).flatMap((symbol) => symbol.declarations ?? []);
  const to = ensureList(walk.places.of(expected.filter((declaration) => declaration !== parent)));
  if (to.length === 0) return;
  walk.uses.push({
    name: name.text,
    ...walk.places.positionOf(walk.source, name.getStart(walk.source)),
    role: "reference",
    to,
  });
  for (const member of ensureList(walk.places.of([parent as Declaration]))) {
    for (const base of to) walk.overrides.push([member, base]);
  }
}

function visitCall(walk: Walk, call: Node & { expression: Node; arguments: readonly Node[] }): void {
  const add = (name: string, role: FoundUse["role"], to: FoundUse["to"]): void =>
    void walk.uses.push({ name, ...walk.places.positionOf(walk.source, call.getStart(walk.source)), role, to });
  const [specifier] = call.arguments;
  if (call.expression.kind === ts.SyntaxKind.SuperKeyword) {
    const bases = declarationsOf(walk, walk.checker.getTypeAtLocation(call.expression).getSymbol()).filter(
      ts.isClassLike,
    );
    const constructors = ensureList(walk.places.of(bases.flatMap(constructorsOf)));
    if (bases.length > 0) add("super", "new", constructors.length > 0 ? constructors : walk.places.of(bases));
  } else if (specifier && ts.isStringLiteralLike(specifier) && ts.isCallExpression(call)) {
    const required = requiredBy(call) !== undefined;
    if (!required && !(call.expression.kind === ts.SyntaxKind.ImportKeyword && isHandedOn(call))) return;
    const whole = moduleAt(walk, specifier.text, call, required)?.exports?.get(
      (required ? "export=" : "default") as never,
    );
    if (whole) add("default", "import", walk.places.of(declarationsOf(walk, whole)));
  }
}

function visitHeir(walk: Walk, heir: ClassLikeDeclaration | InterfaceDeclaration): void {
  const bases = heir.heritageClauses?.flatMap(({ types }) => types.map((base) => walk.checker.getTypeAtLocation(base)));
  for (const member of bases ? heir.members : []) {
    const name = member.name && ts.isIdentifier(member.name) ? member.name.text : undefined;
    const inherited = (bases ?? []).flatMap((base) => (name ? (base.getProperty(name)?.declarations ?? []) : []));
    for (const base of ensureList(walk.places.of(inherited))) {
      for (const own of ensureList(walk.places.of([member]))) walk.overrides.push([own, base]);
    }
  }
}

const isConstructible = (declaration: Declaration): boolean =>
  ts.isClassLike(declaration) || ts.isFunctionDeclaration(declaration);

function constructorsOf(declaration: Declaration): Declaration[] {
  return ts.isClassLike(declaration) ? declaration.members.filter(ts.isConstructorDeclaration) : [];
}

/** The types in the JSDoc tags of a node. Its prose, and the links in that, are not code. */
function typesInComments(node: Node): Node[] {
  const tags = (node as { jsDoc?: { tags?: readonly Node[] }[] }).jsDoc?.flatMap((comment) => comment.tags ?? []) ?? [];
  const types: Node[] = [];
  for (const tag of tags) {
    const parts = tag as { typeExpression?: Node; class?: Node; constraint?: Node; importClause?: Node };
    const type = parts.typeExpression ?? parts.class ?? parts.constraint ?? parts.importClause;
    if (type && ts.isJSDocTypeLiteral(type)) tags.push(...(type.jsDocPropertyTags ?? []));
    else if (type && ts.isJSDocSignature(type)) tags.push(...type.parameters, ...(type.type ? [type.type] : []));
    else if (type) types.push(type);
  }
  return types;
}
