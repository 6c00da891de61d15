import { z } from "zod";
import { parseOutput } from "../../parsing.js";
import type { Item } from "../../question.js";
import type { Layer } from "../layers.js";
import type { Omitted } from "./omissions.js";

/** The other kinds are the declaration itself, and the name in a comment or a string. */
const USES = /^(call|import|reference)$/;

const callersSchema = z.array(
  z.object({
    symbol_id: z.string().optional(),
    file: z.string(),
    line: z.number().nullish(),
    via_wrapper: z.string().optional(),
  }),
);
const referencesSchema = z.object({
  sites: z.array(z.object({ path: z.string(), kind: z.string() })).default([]),
  sites_omitted_by_file: z.record(z.string(), z.number()).default({}),
});
const cardSchema = z.object({
  type: z.string().optional(),
  error: z.string().optional(),
  docs: z.object({ file_path: z.string().optional(), used_by: z.array(z.string()).default([]) }).optional(),
  callers: callersSchema.default([]),
  callers_omitted: z.number().default(0),
  references: referencesSchema.optional(),
});
const contextSchema = z.object({
  targets: z.record(z.string(), cardSchema),
  dropped_blocks: z.record(z.string(), z.array(z.string())).default({}),
});

/** What it says of one target. `dropped` names the blocks that it left out whole. */
export type Card = z.infer<typeof cardSchema> & { dropped: string[] };

export function readCard(text: string): Card {
  const { targets, dropped_blocks } = parseOutput(contextSchema, text);
  return { ...(Object.values(targets)[0] ?? cardSchema.parse({})), dropped: Object.values(dropped_blocks).flat() };
}

/** References name every file, however many callers were left out. */
export function isCut({ dropped, callers_omitted, references }: Card): boolean {
  if (dropped.includes("references")) return true;
  return (callers_omitted > 0 || dropped.includes("callers")) && !references?.sites.length;
}

/** The card with what was recovered of its omissions. */
export function completed(card: Card, omitted: Omitted): Card {
  const callers = callersSchema.safeParse(omitted("callers")).data ?? [];
  const references = referencesSchema.safeParse(omitted("references")[0]).data ?? card.references;
  const used_by = [...(card.docs?.used_by ?? []), ...omitted("docs.used_by").map(String)];
  const isBack = (block: string): boolean => (block === "callers" ? callers.length > 0 : references !== undefined);
  return {
    ...card,
    docs: { ...card.docs, used_by },
    callers: [...card.callers, ...callers],
    callers_omitted: Math.max(0, card.callers_omitted - callers.length),
    references,
    dropped: card.dropped.filter((block) => !isBack(block)),
  };
}

/** It also lists the callers of a wrapper around the target, and says so. They are a step further out. */
export function callersIn(card: Card): Layer {
  if (card.type !== "symbol") return { found: [] };
  const direct = card.callers.filter(({ via_wrapper }) => via_wrapper === undefined);
  const found = direct.map(({ symbol_id = "", file, line }) => {
    const item = { ...itemOf(symbol_id), file };
    return item.symbol === undefined ? { item } : { item: { ...item, line: line ?? undefined }, id: symbol_id };
  });
  return { found, truncated: isCut(card) };
}

/** A file that takes a function as a value may be under `used_by` alone. */
export function usersIn(card: Card): Layer {
  const { sites = [], sites_omitted_by_file = {} } = card.references ?? {};
  const used = sites.filter(({ kind }) => USES.test(kind)).map(({ path }) => path);
  const files = [...used, ...Object.keys(sites_omitted_by_file), ...(card.docs?.used_by ?? [])];
  const layer = callersIn(card);
  return { ...layer, found: [...layer.found, ...files.map((file) => ({ item: { file } }))] };
}

/** An id is `FILE::Owner::name`, and that of top-level code is `FILE::__module__`. */
export function itemOf(id: string): Item {
  const [file = "", ...names] = id.split("::");
  return names.length === 0 || names[0] === "__module__" ? { file } : { file, symbol: names.join(".") };
}
