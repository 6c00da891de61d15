import { nameParts } from "@plumbline/safe-files";
import { z } from "zod";
import { parseOutput, textOf } from "../../parsing.js";
import type { Reply } from "../../question.js";
import type { Channel, Handlers, McpCall } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";
import { type Layer, symbolsNamed, walkLayers } from "../layers.js";

/** Past its default of 150,000 it sends no answer at all. */
const WHOLE = { max_answer_chars: 16_000_000 };

const symbolSchema = z.object({
  name_path: z.string(),
  body_location: z.object({ start_line: z.number() }).optional(),
});
const foundSchema = z.array(symbolSchema.extend({ relative_path: z.string() }));
const referencesSchema = z.record(z.string(), z.record(z.string(), z.array(symbolSchema)));

export const handlers: Handlers = byDependents(dependents);

export function searchCall(text: string): McpCall {
  const words = text.match(/[\p{L}\p{N}_]{4,}/gu) ?? [];
  return { name: "search_for_pattern", arguments: { substring_pattern: words.join("|") } };
}

/** It refuses a name that overloads or namesakes share, so the symbol is looked up first, as its own advice says. */
async function dependents(question: DependentsQuestion, { call }: Channel): Promise<Reply> {
  const { symbol, file } = question;
  const name_path_pattern = nameParts(symbol).join("/");
  const lookup = await call({ name: "find_symbol", arguments: { name_path_pattern, relative_path: file, ...WHOLE } });
  if (lookup.isError && /FileNotFoundError/.test(lookup.text)) return { status: "not_found" };
  const targets = symbolsNamed(symbol, parseOutput(foundSchema, textOf(lookup)), ({ name_path }) => dotted(name_path));
  if (targets.length === 0) return { status: "not_found" };
  if (new Set(targets.map((target) => target.relative_path)).size > 1) return { status: "ambiguous" };
  const roots = targets.map((target) => `${target.relative_path}\0${target.name_path}`);
  return walkLayers(roots, question.depth, async (id, depth) => {
    const [relative_path, path] = id.split("\0");
    const reply = await call({
      name: "find_referencing_symbols",
      arguments: { name_path: `/${path}`, relative_path, ...WHOLE },
    });
    // It cannot look up every symbol that it lists, such as a callback.
    return depth > 1 && reply.isError ? { found: [] } : readReferences(textOf(reply));
  });
}

/** Lines count from 0. A use outside any symbol, such as an import, has the kind `File`. */
export function readReferences(text: string): Layer {
  const found = Object.entries(parseOutput(referencesSchema, text)).flatMap(([file, byKind]) =>
    Object.entries(byKind).flatMap(([kind, symbols]) =>
      symbols.map(({ name_path, body_location }) => {
        if (kind === "File") return { item: { file } };
        // It credits `total = sum()` to the local variable, whose users are not those of the function around it.
        const isLocal = /^(Variable|Constant)$/.test(kind) && name_path.includes("/");
        const path = isLocal ? name_path.slice(0, name_path.lastIndexOf("/")) : name_path;
        const line = body_location && !isLocal ? body_location.start_line + 1 : undefined;
        return {
          item: { file, symbol: dotted(path), line },
          id: path.endsWith(" callback") ? undefined : `${file}\0${path}`,
        };
      }),
    ),
  );
  return { found };
}

/** `Cart/save[1]` is an overload of `Cart.save`. */
function dotted(namePath: string): string {
  return namePath.replace(/\[\d+\]/g, "").replaceAll("/", ".");
}
