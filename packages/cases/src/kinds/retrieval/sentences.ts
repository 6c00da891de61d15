const MAX_LENGTH = 200;
/** Commits that change how code looks or is kept, not what it does, describe no file. */
const CHORE =
  /^(chore|docs?|tests?|style|ci|build|refactor|deps|lint|perf|release|revert|merge)\b|\b(typos?|spelling|lint(er|ing)?|clippy|(re)?format(ting)?|(go|rust)?fmt|whitespace|comments?|doc(s|strings?|umentation)?|javadoc|bump|version|clean ?up|refactor\w*|renam\w+|unused|warnings?|tests?|review|simplif\w+|minor|imports?|wip|nits?|tweaks?|improve\w*|mov(e|ed|ing)|remov\w+|delet\w+|deprecat\w+|upgrade|typing|types?|mypy|instead of)\b/i;
const NOT_A_DESCRIPTION =
  /^(todo|fixme|note|safety|deprecated|copyright|see|same as|like|alias|this (is|was)|we)\b|\b(eslint|nolint|noqa|licen[cs]e|inherit ?doc|deprecated|internal|testing)\b|https?:/i;

/** The first sentence of a doc comment, as plain prose. Null when it does not describe what it stands on. */
export function firstSentence(doc: string): string | null {
  const [paragraph = ""] = doc
    .trim()
    .slice(0, 2000)
    .split(/\n\s*(?:\n|[@:\\]\w)/);
  const prose = paragraph
    .replace(/\{@\w+\s+#?([^{}]*)\}/g, "$1")
    .replace(/<\/?[a-z]+[^<>]*>|:\w+:(?=`)|\]\([^()]*\)/g, "")
    .replace(/[`*[\]~]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const [sentence = ""] = prose.split(/(?<!\b(?:e\.g|i\.e|etc))[.!?](?:\s|$)/);
  return isProse(sentence) && !NOT_A_DESCRIPTION.test(sentence) ? sentence : null;
}

/** A commit subject without its prefix and issue numbers. Null for a chore. */
export function subjectSentence(subject: string): string | null {
  if (CHORE.test(subject)) return null;
  const sentence = subject
    .slice(0, 2000)
    .replace(/^(\[[^\]]*\]\s*|[\w/-]+(\([^()]*\))?!?:\s+)+/, "")
    .replace(/[,;]?\s*\(?((close|fixe?|resolve)[sd]? |see |issue )?#\d+\)?/gi, "")
    .replace(/`|\.$/g, "")
    .trim();
  return isProse(sentence) ? sentence : null;
}

/** A sentence that quotes an identifier is a search for that identifier, however it is worded. */
export function quotesCode(sentence: string): boolean {
  return /\w_|_\w|[a-z][A-Z]|\w\(|\w::\w/.test(sentence);
}

function isProse(sentence: string): boolean {
  return sentence.length <= MAX_LENGTH && /^\p{L}/u.test(sentence) && !/[{}=;|]|:$/.test(sentence);
}
