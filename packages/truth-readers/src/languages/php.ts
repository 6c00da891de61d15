import type { Node } from "web-tree-sitter";
import type { ScopedReference } from "../facts.js";
import { receiverPath } from "../parsing/receivers.js";
import { byKeyword, type Rule, textOf } from "../tree-sitter/grammar.js";
import { treeSitterReader } from "../tree-sitter/reader.js";

const RECEIVERS = new Map([
  ["self", "this"],
  ["static", "this"],
  ["parent", "super"],
]);
const VARIABLE = "name: (variable_name (name) @name)";
const HOOKS = "(property_hook_list (property_hook body: (_)))";
const CLASS = "[(name) (qualified_name) (relative_name)]";
const CALLED = "[(name) @callee (qualified_name (name) @callee)]";
const NAMED_TYPE = "[(named_type) (optional_type (named_type)) (union_type . (named_type))] @type";
const OWN_FIELD = "(member_access_expression object: (variable_name) @_this name: (name) @injected)";

function scoped(form: ScopedReference["form"]): Rule {
  return (node, { text, found, captures: { member } }) => {
    const path = textOf(node, text).split("\\");
    const name = path.at(-1);
    if (!name || !member) return;
    found.scopedReferences.push({
      name,
      member: textOf(member, text),
      form,
      qualified: path.length > 1,
      at: node.startIndex,
    });
  };
}

/** `use App\{Ledger, Audit}` imports `App\Ledger` and `App\Audit`. */
const groupedUse: Rule = (node, { text, found, captures: { namespace } }) => {
  if (namespace)
    found.imports.push({ specifier: `${textOf(namespace, text)}\\${textOf(node, text)}`, at: node.startIndex });
};

/** `get` and `set` are keywords in a list of hooks, and in `parent::$name::get()`. */
const word: Rule = (node, { text, found }) => {
  const name = textOf(node, text);
  const isKeyword = /^[gs]et$/.test(name) && (node.parent?.type === "property_hook" || isParentHook(node, text));
  if (name && !isKeyword) found.names.push({ name, at: node.startIndex });
};

const isParentHook = ({ startIndex }: Node, text: string): boolean =>
  /\bparent::\$\w+::$/.test(text.slice(Math.max(0, startIndex - 200), startIndex));

/** `parent::$name::get()` calls the parent's property. */
const scopedCall: Rule = (node, { text, found, captures: { receiver } }) => {
  const scope = receiver ? textOf(receiver, text) : "";
  const property = isParentHook(node, text) ? scope.split("$").at(-1) : undefined;
  const callee = property ?? textOf(node, text);
  if (callee)
    found.calls.push({ callee, receiver: property ? "super" : receiverPath(scope, RECEIVERS), at: node.startIndex });
};

/** `$this->name` runs a hook of that property, except inside its own hooks. A promoted property's count as the constructor's. */
const hooked: Rule = (hooks, { text, found, captures: { name: property } }) => {
  const callee = property && textOf(property, text);
  const body = hooks.parent?.parent;
  if (!body || !callee || !hooks.namedChildren.some((hook) => hook.childForFieldName("body"))) return;
  for (const { index } of textOf(body, text).matchAll(new RegExp(`(?<=\\$this\\??->)${callee}\\b(?!\\s*\\()`, "g"))) {
    const at = body.startIndex + index;
    const isCode = body.descendantForIndex(at, at + 1)?.type === "name";
    if (isCode && (at < hooks.startIndex || at >= hooks.endIndex)) found.calls.push({ callee, receiver: "this", at });
  }
};

export const read = treeSitterReader({
  wasm: "php",
  exported: byKeyword(/\b(public|protected)\s/, /\bprivate\s/, true),
  receivers: RECEIVERS,
  rules: {
    classConstant: scoped("class-constant"),
    scopedProperty: scoped("scoped-property"),
    groupedUse,
    word,
    scopedCall,
    hooked,
  },
  query: `
    (name) @word
    (comment) @comment
    (namespace_use_declaration (namespace_use_clause . ${CLASS} @import))
    (namespace_use_declaration (namespace_name) @namespace (namespace_use_group (namespace_use_clause . ${CLASS} @groupedUse)))
    ${["require", "require_once", "include", "include_once"].map((word) => `(${word}_expression [(string) (encapsed_string)] @import)`).join("\n")}

    (class_declaration name: (_) @name) @class
    (interface_declaration name: (_) @name) @interface
    (trait_declaration name: (_) @name) @trait
    (enum_declaration name: (_) @name) @enum
    (enum_case name: (_) @name) @constant
    (function_definition name: (_) @name) @function
    ((method_declaration name: (_) @name) @constructor (#eq? @name "__construct"))
    (method_declaration name: (_) @name) @method
    (const_declaration (const_element . (name) @name)) @constant
    ; A property whose hook has code can call and be called.
    (property_declaration (property_element ${VARIABLE}) ${HOOKS}) @method
    (property_declaration (property_element ${VARIABLE})) @field
    (property_declaration (property_element ${VARIABLE}) (property_hook_list) @hooked)
    [(anonymous_function) (anonymous_class)] @closure

    (function_call_expression function: ${CALLED})
    (object_creation_expression ${CALLED} (#not-any-of? @callee "self" "static" "parent"))
    (member_call_expression object: (_) @receiver name: (name) @callee)
    (nullsafe_member_call_expression object: (_) @receiver name: (name) @callee)
    (scoped_call_expression scope: (_) @receiver name: (name) @scopedCall)

    (class_constant_access_expression . ${CLASS} @classConstant . (name) @member)
    (scoped_property_access_expression scope: ${CLASS} @scopedProperty name: (variable_name (name) @member))

    (property_declaration type: ${NAMED_TYPE} (property_element name: (variable_name (name) @injected)))
    (property_promotion_parameter type: ${NAMED_TYPE} name: (variable_name (name) @injected))
    ((method_declaration name: (_) @_method
      parameters: (formal_parameters (simple_parameter type: ${NAMED_TYPE} name: (_) @_parameter))
      body: (compound_statement (expression_statement (assignment_expression left: ${OWN_FIELD} right: (variable_name) @_value))))
      (#eq? @_method "__construct") (#eq? @_this "$this") (#eq? @_parameter @_value))`,
});
