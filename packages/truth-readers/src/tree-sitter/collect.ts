import type { Node, QueryMatch, Range } from "web-tree-sitter";
import { DECLARATION_KINDS, type DeclarationKind } from "../facts.js";
import { commentText } from "../parsing/comments.js";
import { emptyFindings, type Findings, type FoundDeclaration } from "../parsing/findings.js";
import { Preambles } from "../parsing/preambles.js";
import { receiverPath } from "../parsing/receivers.js";
import { heldType, plainType } from "../parsing/type-names.js";
import { type Captures, type Grammar, type Named, textOf } from "./grammar.js";

const KINDS: ReadonlySet<string> = new Set(DECLARATION_KINDS);
const MAX_HEADER_LENGTH = 400;

interface Source {
  grammar: Grammar;
  text: string;
  hasErrors: boolean;
  isEmbedded: boolean;
}

interface Collection extends Source {
  found: Findings;
  embedded: Range[];
  preambles: Preambles;
  declaredAt: Set<number>;
}

/** Turns the matches of a query into findings, by the capture names that `Grammar` lists. */
export function collect(matches: QueryMatch[], source: Source): Pick<Collection, "found" | "embedded"> {
  const found = { ...emptyFindings(), hasErrors: source.hasErrors };
  const preambles = new Preambles(source.text);
  const collection: Collection = { ...source, found, embedded: [], preambles, declaredAt: new Set() };
  for (const match of matches.sort((a, b) => a.patternIndex - b.patternIndex)) {
    const captures: Record<string, Node> = {};
    for (const { name, node } of match.captures) captures[name] = node;
    for (const { name, node } of match.captures) take(name, node, captures, collection);
  }
  for (const declaration of found.declarations) preambles.attachTo(declaration);
  return collection;
}

function take(capture: string, node: Node, captures: Captures, collection: Collection): void {
  const { found, text, grammar } = collection;
  const at = node.startIndex;
  switch (capture) {
    case "use": {
      const name = nameOf(node, collection);
      if (name) found.names.push({ name, at });
      break;
    }
    case "callee": {
      const callee = nameOf(node, collection);
      const receiver = captures.receiver ? receiverPath(textOf(captures.receiver, text), grammar.receivers) : null;
      if (callee) found.calls.push({ callee, receiver, at });
      break;
    }
    case "injected": {
      const type = captures.type && heldType(textOf(captures.type, text));
      const field = nameOf(node, collection);
      if (field && type) found.fields.push({ field, type, at });
      break;
    }
    case "import":
      found.imports.push({ specifier: textOf(node, text).replace(/^["'`<]|["'`>]$/g, ""), at });
      break;
    case "comment":
    case "prefix":
      collection.preambles.add(capture, at, node.endIndex);
      break;
    case "extension":
    case "closure":
      found.scopes.push({ name: ownerOf(captures, text) ?? null, start: at, end: node.endIndex });
      break;
    case "embedded":
      collection.embedded.push(insideBrackets(node));
      break;
    case "misread":
      found.hasErrors = true;
      break;
    default:
      if (KINDS.has(capture)) declare(capture as DeclarationKind, node, captures, collection);
      else grammar.rules?.[capture]?.(node, { text, found, captures });
  }
}

function declare(kind: DeclarationKind, node: Node, captures: Captures, collection: Collection): void {
  const { grammar, text, found, declaredAt } = collection;
  const named: Named | undefined =
    captures.name && (grammar.nameIn ? grammar.nameIn(captures.name, text) : { name: captures.name });
  // A macro may take anything that looks like code, so only what parses cleanly in one is believed.
  if (!named || (collection.isEmbedded && node.hasError && node.descendantsOfType("ERROR").length > 0)) return;
  const name = named.spelling ?? nameOf(named.name, collection);
  const at = named.name.startIndex;
  if (name === "" || name === "_" || declaredAt.has(at)) return;
  declaredAt.add(at);
  const header = text.slice(Math.max(node.startIndex, at - MAX_HEADER_LENGTH), at);
  const declaration: FoundDeclaration = {
    name,
    kind,
    at,
    start: node.startIndex,
    end: (captures.body ?? node).endIndex,
    doc: captures.doc ? commentText(textOf(captures.doc, text)) : null,
    exported: grammar.exported?.(header, name) ?? null,
    owner: named.owner ?? ownerOf(captures, text),
    self: captures.self && textOf(captures.self, text),
  };
  found.declarations.push(declaration);
}

/** Empty for a name that the parser made up to recover from an error. */
function nameOf(node: Node, { text, grammar }: Source): string {
  const name = textOf(node, text);
  return grammar.sigils ? name.replace(grammar.sigils, "") : name;
}

function ownerOf({ owner }: Captures, text: string): string | undefined {
  // A type without a name, such as `[u8]`, goes by its spelling.
  return owner && (plainType(textOf(owner, text)) ?? textOf(owner, text).slice(0, MAX_HEADER_LENGTH));
}

function insideBrackets({ startIndex, endIndex, startPosition: from, endPosition: to }: Node): Range {
  return {
    startIndex: startIndex + 1,
    endIndex: Math.max(startIndex + 1, endIndex - 1),
    startPosition: { row: from.row, column: from.column + 1 },
    endPosition: { row: to.row, column: Math.max(0, to.column - 1) },
  };
}
