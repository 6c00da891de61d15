import { blank } from "../parsing/lines.js";
import { appliedTo } from "../tree-sitter/applied.js";
import { byKeyword, type Repair, type Rule, textOf } from "../tree-sitter/grammar.js";
import { treeSitterReader } from "../tree-sitter/reader.js";

const PROPERTY = "(property_declaration (variable_declaration (identifier) @name)) @variable";
/** A property whose accessor has code can call and be called. */
const COMPUTED = `(property_declaration (variable_declaration (identifier) @name)
  [(getter (function_body)) (setter (function_body))]) @function`;
const SPLIT_HEADER =
  /\bclass \w+(?:<.{0,200}>)?\s+(?:(?:@[\w.]+(?:\([^()\n]{0,200}\))?|private|internal|public|protected|actual)\s+){0,8}constructor\b/g;
const ONE_LINE_BODY = /\b(?:class|interface|object)\b[^{\n]{0,200}\{ .*/g;
const CONTEXT = /(?<=^[ \t]*)context\((?:[^()]|\([^()]*\)){0,400}\)(?=\s*(?:@|\w+\s+[\w<`]))/gm;
/** In a branch of `when`, the `if` and its condition, up to the arrow. */
const GUARD =
  /(?<=^[ \t]*(?:!?is\s|!?in\s|else\b|[\w."'-]+(?= if\b))[^\n={]{0,200})\bif\b(?:(?!->|\belse\b)[^\n{]|\{[^{}\n]*\}){1,400}(?=->)/gm;
const NAMED_TYPE = "[(user_type) (nullable_type (user_type))] @type";

/** The grammar leaves `"$name"` as two runs of text. */
const stringText: Rule = (node, { text, found }) => {
  const at = node.endIndex;
  const name = textOf(node, text) === "$" && /^[\p{L}_][\p{L}\p{N}_]*/u.exec(text.slice(at, at + 200))?.[0];
  if (name) found.names.push({ name, at });
};

/**
 * The grammar loses the rest of a file at a primary constructor on its own line, at a class body that closes
 * on the line of its last member, at a context parameter, at a guard in `when`, and at a `$$"…"` string.
 */
function repair(source: string): Repair {
  const text = source
    .replace(CONTEXT, blank)
    .replace(GUARD, blank)
    .replace(SPLIT_HEADER, (header) => header.replaceAll("\n", " "))
    .replace(ONE_LINE_BODY, (line) => line.replace(/(?<=[^{\s]) \}/g, ";}"))
    .replace(/(?<=\s)\$\$(?=")/g, "  ");
  return { text, lossy: false };
}

export const read = treeSitterReader({
  wasm: "kotlin",
  exported: byKeyword(/\bpublic\s/, /\bprivate\s/, true),
  sigils: /`/g,
  rules: { stringText, applied: appliedTo() },
  repair,
  query: `
    (identifier) @use
    (string_content) @stringText
    [(line_comment) (block_comment)] @comment
    (import (qualified_identifier) @import)

    (class_declaration "interface" name: (_) @name) @interface
    (class_declaration name: (_) @name (enum_class_body)) @enum
    (class_declaration name: (_) @name) @class
    (object_declaration name: (_) @name) @class
    ; The grammar takes an annotated "annotation class Name" without a body for an infix call.
    ((infix_expression (identifier) @_modifier . (identifier) @_keyword . (identifier) @name) @class
      (#eq? @_modifier "annotation") (#eq? @_keyword "class"))
    (annotated_expression (annotation) @prefix)
    (enum_entry (identifier) @name) @constant
    (type_alias type: (identifier) @name) @type
    (function_declaration name: (_) @name) @function
    (secondary_constructor "constructor" @name) @constructor
    (class_parameter ["val" "var"] (identifier) @name . [(user_type) (nullable_type) (function_type)]) @field
    ${COMPUTED}
    (source_file ${PROPERTY})
    (class_body ${PROPERTY})
    (enum_class_body ${PROPERTY})
    [(lambda_literal) (object_literal) (anonymous_initializer)] @closure

    (call_expression [(type_arguments) (value_arguments) (annotated_lambda)] @applied)
    ; With one argument, open<Int>(1) is taken for two comparisons.
    (binary_expression (binary_expression "<" @applied) ">" (parenthesized_expression))
    (infix_expression . (_) @receiver . (identifier) @callee . (_) (#not-eq? @callee "class"))

    (class_parameter ["val" "var"] (identifier) @injected . ${NAMED_TYPE})
    (class_body (property_declaration (variable_declaration (identifier) @injected ${NAMED_TYPE})))
    ((class_body (property_declaration
      (variable_declaration (identifier) @injected .) (call_expression . (identifier) @type))) (#match? @type "^[A-Z]"))`,
});
