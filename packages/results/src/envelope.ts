import { z } from "zod";

/** Something a reader must know before trusting a figure. `code` is stable, in snake_case. */
export const caveatSchema = z.object({ code: z.string(), message: z.string() });
export type Caveat = z.infer<typeof caveatSchema>;

export function caveatIf(applies: boolean, code: string, message: string): Caveat[] {
  return applies ? [{ code, message }] : [];
}

/** What any result must say of a tool: that its adapter for `via` is unverified, and the terms of its use. */
export function toolCaveats(spec: string, via: string, verified: boolean, notice?: string | null): Caveat[] {
  const message = `${spec} is unverified: its ${via.toUpperCase()} adapter has never met the real tool, so a low score may be the adapter's fault.`;
  return [...caveatIf(!verified, "unverified_adapter", message), ...caveatIf(!!notice, "tool_notice", notice ?? "")];
}

/** The verdict in a sentence, decided by the runner. Reports show it first and never make their own. */
export const conclusionSchema = z.object({ tone: z.enum(["good", "bad", "unclear", "neutral"]), text: z.string() });
export type Conclusion = z.infer<typeof conclusionSchema>;

/** An estimate's interval. */
export const intervalSchema = z.object({ low: z.number(), high: z.number() });
export type StoredInterval = z.infer<typeof intervalSchema>;

export interface EnvelopeShape<Kind extends string, Version extends number> {
  kind: z.ZodLiteral<Kind>;
  schema_version: z.ZodLiteral<Version>;
  when: z.ZodString;
  conclusion: typeof conclusionSchema;
  caveats: z.ZodArray<typeof caveatSchema>;
}

/** The fields that every stored result starts with. Spread it into the result's `z.object`. */
export function envelope<Kind extends string, Version extends number>(
  kind: Kind,
  version: Version,
): EnvelopeShape<Kind, Version> {
  return {
    kind: z.literal(kind),
    schema_version: z.literal(version),
    when: z.string(),
    conclusion: conclusionSchema,
    caveats: z.array(caveatSchema),
  };
}
