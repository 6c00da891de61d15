import type { Node } from "web-tree-sitter";
import { blank } from "../parsing/lines.js";
import { operatorName } from "../parsing/operators.js";
import { withoutConditionals } from "../parsing/preprocessor.js";
import { callEndingAt } from "../parsing/receivers.js";
import { plainType } from "../parsing/type-names.js";
import { type Grammar, type Named, type Repair, type Rule, textOf } from "./grammar.js";

const TOKEN = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\d\w*|([A-Za-z_]\w*)/g;
const KEYWORD = /^(?:if|else|for|while|do|switch|return|sizeof|defined|void|int|char|__attribute__|__declspec)$/;
const MACRO = "[A-Z][A-Z0-9]*_[A-Z0-9_]+";

/** Macros that expand to an attribute or to nothing. The grammar cannot know that, and misreads what is around them. */
const DECORATIONS = [
  // class API_EXPORT Store
  new RegExp(`(?<=\\b(?:class|struct) )${MACRO}(?= \\w+\\s*(?:final\\b|[:{]))`, "g"),
  // int size GUARDED_BY(mutex);  void run() LOCKS_EXCLUDED(mutex) {
  new RegExp(
    `(?=[A-Z])(?<=^(?![ \\t]*#).{0,200}(?:\\)|\\bconst|\\w[ *&>]+\\w+)\\s{1,40})${MACRO}\\([^()]{0,200}\\)(?=\\s*[;{=])`,
    "gm",
  ),
  // int API_CALL main(  and  void (API_CALL *handler)(
  new RegExp(
    `(?<=\\b(?:void|int|char|long|double)[ *]{1,3})${MACRO}(?= \\w+\\()|(?<=\\()${MACRO}(?= \\*\\w+\\)\\()`,
    "g",
  ),
  // TEST_BEGIN, alone on a line of a function
  new RegExp(`^[ \\t]{1,80}${MACRO}$`, "gm"),
  // API_EXPORT Status open(
  new RegExp(`^${MACRO}(?= (?:[\\w:<>]+[ *&]+){1,6}\\w+\\()`, "gm"),
];
/** `API(int) open(`: a macro around the type that a function returns. */
const WRAPPED_TYPE = /^[A-Za-z]\w*_[A-Z]+\(([\w *]{1,80})\)(?= \w+\()/gm;

const FIELD_NAME = "[(field_identifier) @injected (pointer_declarator declarator: (field_identifier) @injected)]";

/** The body of a `#define` is one token to the grammar. */
const macroBody: Rule = (node, { text, found }) => {
  for (const { 1: name, index } of textOf(node, text).matchAll(TOKEN)) {
    if (name === undefined || KEYWORD.test(name)) continue;
    const at = node.startIndex + index;
    found.names.push({ name, at });
    const call = text[at + name.length] === "(" ? callEndingAt(text, at + name.length) : undefined;
    if (call) found.calls.push(text.startsWith("->", at - 2) ? { ...call, receiver: "?" } : call);
  }
};

/** What C and C++ share. A prototype is a use of a name; only the definition declares it. */
export const C_FAMILY: Omit<Grammar, "wasm"> = {
  exported: (header) => (/\bstatic\s/.test(header) ? false : null),
  nameIn,
  repair,
  rules: { macroBody },
  query: `
    [(identifier) (type_identifier) (field_identifier)] @use
    (comment) @comment
    (preproc_include path: (_) @import)
    (preproc_def value: (_) @macroBody)
    (preproc_function_def value: (_) @macroBody)

    (struct_specifier name: (_) @name body: (_)) @struct
    (union_specifier name: (_) @name body: (_)) @struct
    (enum_specifier name: (_) @name body: (_)) @enum
    (enumerator name: (_) @name) @constant
    (type_definition type: (struct_specifier !name body: (_)) declarator: (type_identifier) @name) @struct
    (type_definition type: (union_specifier !name body: (_)) declarator: (type_identifier) @name) @struct
    (type_definition type: (enum_specifier !name body: (_)) declarator: (type_identifier) @name) @enum
    (type_definition declarator: (_) @name) @type
    (function_definition type: (_) declarator: (_) @name) @function
    (field_declaration declarator: (_) @name) @field
    ((declaration declarator: (_) @name) @variable (#not-match? @variable "^extern "))
    (preproc_def name: (_) @name) @macro
    (preproc_function_def name: (_) @name) @macro
    (compound_statement) @closure
    (function_definition type: (struct_specifier !body) declarator: (identifier)) @misread

    (call_expression function: (identifier) @callee)
    (call_expression function: (field_expression argument: (_) @receiver field: (field_identifier) @callee))
    (field_declaration type: [(type_identifier) (struct_specifier !body)] @type declarator: ${FIELD_NAME})`,
};

/** Digs the name out of a declarator such as `*Store::open(int)`. A prototype has none to declare. */
function nameIn(declarator: Node, text: string): Named | undefined {
  let owner: string | undefined;
  let isFunction = false;
  let node: Node | null = declarator;
  while (node !== null && node.childCount > 0 && !/^(destructor_name|operator_name|operator_cast)$/.test(node.type)) {
    const scope = node.childForFieldName("scope");
    if (scope) owner = plainType(textOf(scope, text));
    // `(*handler)(int)` is a pointer, not a function.
    if (node.type.endsWith("_declarator")) isFunction = node.type === "function_declarator";
    node = node.childForFieldName("declarator") ?? node.childForFieldName("name") ?? node.lastNamedChild;
  }
  if (node?.type === "operator_cast") {
    const spelling = operatorName(textOf(node, text).replace(/\([^()]*\)[^()]*(?:\(.*)?$/s, ""));
    return isPrototype(declarator) ? undefined : { name: node, spelling, owner };
  }
  if (node === null || !/identifier$|_name$|^primitive_type$/.test(node.type)) return undefined;
  // `TEST_SETUP(Store) { … }` has the shape of a definition, with `Store` for its name.
  if (KEYWORD.test(textOf(node, text)) || declarator.type === "parenthesized_declarator") return undefined;
  if (isFunction && isPrototype(declarator)) return undefined;
  return { name: node, owner, spelling: node.type === "operator_name" ? operatorName(textOf(node, text)) : undefined };
}

/** A pure virtual method is all that there is of it, so it counts as a definition. */
function isPrototype({ parent }: Node): boolean {
  return (
    parent?.type === "declaration" ||
    (parent?.type === "field_declaration" && !parent.childForFieldName("default_value"))
  );
}

function repair(source: string): Repair {
  const { text, lossy } = withoutConditionals(source);
  const plain = DECORATIONS.reduce((repaired, decoration) => repaired.replace(decoration, blank), text);
  return { text: plain.replace(WRAPPED_TYPE, (all, type: string) => `${type} `.padStart(all.length)), lossy };
}
