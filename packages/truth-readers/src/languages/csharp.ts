import type { Node } from "web-tree-sitter";
import { operatorName } from "../parsing/operators.js";
import { withoutConditionals } from "../parsing/preprocessor.js";
import { byKeyword, type Named, textOf } from "../tree-sitter/grammar.js";
import { treeSitterReader } from "../tree-sitter/reader.js";

const CALLED = "[(identifier) @callee (generic_name (identifier) @callee)]";
const NAMED_TYPE =
  "[(identifier) (qualified_name) (generic_name) (nullable_type type: [(identifier) (qualified_name) (generic_name)])]";

const ACCESSORS = "accessors: (accessor_list (accessor_declaration body: (_)))";

/** An operator's name runs from its keyword to its parameters. An indexer is `this[]`, and a finalizer `~Name`. */
function nameIn(name: Node, text: string): Named {
  if (name.type === "identifier") return { name };
  const end = name.parent?.childForFieldName("parameters")?.startIndex ?? name.endIndex;
  return { name, spelling: textOf(name, text) === "this" ? "this[]" : operatorName(text.slice(name.startIndex, end)) };
}

export const read = treeSitterReader({
  wasm: "csharp",
  exported: byKeyword(/\b(public|protected|internal)\s/, /\b(private|file)\s/, null),
  receivers: new Map([["base", "super"]]),
  sigils: /^@/,
  nameIn,
  repair: withoutConditionals,
  query: `
    (identifier) @use
    (comment) @comment
    (using_directive [(identifier) (qualified_name) (generic_name)] @import .)

    (class_declaration name: (_) @name) @class
    (record_declaration name: (_) @name) @class
    (struct_declaration name: (_) @name) @struct
    (interface_declaration name: (_) @name) @interface
    (enum_declaration name: (_) @name) @enum
    (enum_member_declaration name: (_) @name) @constant
    (delegate_declaration name: (_) @name) @type
    (method_declaration name: (_) @name) @method
    (local_function_statement name: (_) @name) @function
    (constructor_declaration name: (_) @name) @constructor
    (operator_declaration "operator" @name) @method
    (conversion_operator_declaration "operator" @name) @method
    (indexer_declaration "this" @name) @method
    (destructor_declaration "~" @name) @method
    ; A property or an event that has code can call and be called.
    (property_declaration name: (_) @name value: (arrow_expression_clause)) @method
    (property_declaration name: (_) @name ${ACCESSORS}) @method
    (event_declaration name: (_) @name ${ACCESSORS}) @method
    (property_declaration name: (_) @name) @field
    (event_declaration name: (_) @name) @field
    (field_declaration (variable_declaration (variable_declarator name: (_) @name))) @field
    (event_field_declaration (variable_declaration (variable_declarator name: (_) @name))) @field
    (record_declaration (parameter_list (parameter name: (_) @name) @field))
    (accessor_declaration body: (_) @closure)

    ((invocation_expression function: ${CALLED}) (#not-eq? @callee "nameof"))
    (invocation_expression function: (member_access_expression expression: _ @receiver name: ${CALLED}))
    (invocation_expression function:
      (conditional_access_expression condition: _ @receiver (member_binding_expression name: ${CALLED})))
    (object_creation_expression type: ${CALLED})
    (object_creation_expression type: (qualified_name name: ${CALLED}))

    (field_declaration (variable_declaration type: ${NAMED_TYPE} @type (variable_declarator name: (_) @injected)))
    (property_declaration type: ${NAMED_TYPE} @type name: (_) @injected)
    (class_declaration (parameter_list (parameter type: ${NAMED_TYPE} @type name: (_) @injected)))
    (record_declaration (parameter_list (parameter type: ${NAMED_TYPE} @type name: (_) @injected)))`,
});
