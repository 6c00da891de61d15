import type { SemanticTokens } from "vscode-languageserver-protocol";
import type { FileFacts } from "../../facts.js";
import type { Sources } from "../../uses/resolver.js";
import { placesIn, type Question } from "../lsp/questions.js";
import type { Server } from "../lsp/server.js";

const CLOSING: Record<string, string> = { "(": "()", "[": "[]" };
/** What stands before `operator+` where it is called by name, and not declared. */
const BEFORE_CALL = /(?:[.(,=]|->|\breturn)\s*(?:\w*::)*$/;

export const isOperator = (name: string): boolean => /^operator\b/.test(name);

/**
 * Finds where an open file may use one of the repository's operators: each sign that clangd marks as overloaded, and
 * each `operator` that is spelled out. The name of the latter is left for the server to complete.
 */
export function operatorsIn(server: Server, sources: Sources): (file: string, facts: FileFacts) => Promise<Question[]> {
  const hasAny = sources.files.some((file) =>
    sources.facts.get(file)?.declarations.some(({ name }) => isOperator(name)),
  );
  const { tokenTypes = [], tokenModifiers = [] } = server.offers.semanticTokensProvider?.legend ?? {};
  const overloaded = 2 ** tokenModifiers.indexOf("userDefined");
  return async (file, facts) => {
    if (!hasAny) return [];
    const lines = server.linesOf(file);
    const declared = placesIn(file, facts).filter(({ name }) => isOperator(name));
    const found: Question[] = [];
    for (const [index, text] of lines.entries()) {
      for (const { index: column } of text.matchAll(/\boperator\b/g)) {
        if (declared.some((place) => place.line === index + 1 && place.column === column)) continue;
        const role = BEFORE_CALL.test(text.slice(0, column)) ? "call" : "reference";
        found.push({ file, line: index + 1, column, name: "operator", role, member: true });
      }
    }
    const { data = [] } =
      (await server.ask<SemanticTokens>("textDocument/semanticTokens/full", { file, line: 1 })) ?? {};
    // Each token is five numbers, and its place is counted from the token before.
    for (let [at, line, column] = [0, 1, 0]; at < data.length; at += 5) {
      const [down = 0, right = 0, length = 0, type = 0, modifiers = 0] = data.slice(at, at + 5);
      [line, column] = [line + down, down > 0 ? right : column + right];
      if (tokenTypes[type] !== "operator" || (modifiers & overloaded) === 0) continue;
      const text = lines[line - 1] ?? "";
      const sign = text.slice(column, column + length);
      if (/^(?:[)\]]|operator)/.test(sign) || /\boperator\s*$/.test(text.slice(0, column))) continue;
      const name = `operator${CLOSING[sign] ?? sign.replace(/^\w/, " $&")}`;
      found.push({ file, line, column, name, role: "call", member: true });
    }
    return found;
  };
}
