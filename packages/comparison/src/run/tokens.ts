import type { ComparisonAnswer } from "@plumbline/results";

export const TOKENIZER = "o200k_base";
const MAX_COUNTED = 2 ** 20;
/** The tokenizer is quadratic in the length of a word, so a text is counted in pieces. Each cut adds a token at most. */
const PIECE = /[\s\S]{1,8192}/g;

/** The tokens of a reply. Past a million characters, they are scaled up from its start. */
export async function tokensIn(text: string): Promise<Pick<ComparisonAnswer, "tokens" | "tokens_estimated">> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const pieces = text.slice(0, MAX_COUNTED).match(PIECE) ?? [];
  const tokens = pieces.reduce((sum, piece) => sum + countTokens(piece, { disallowedSpecial: new Set() }), 0);
  if (text.length <= MAX_COUNTED) return { tokens };
  return { tokens: Math.round((tokens * text.length) / MAX_COUNTED), tokens_estimated: true };
}
