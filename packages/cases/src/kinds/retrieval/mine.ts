import { extensionOf, groupBy } from "@plumbline/safe-files";
import { only } from "../../collections.js";
import { addedLines } from "../../diff/read.js";
import { type Draw, inTurns, interleave, spread } from "../../mine/draw.js";
import { eligibleSymbols, isProduct } from "../../mine/eligible.js";
import { isSupport } from "../../repository/file-roles.js";
import { fromHistory, recentCommits } from "../../repository/history.js";
import { pause, type Repository } from "../../repository/open.js";
import { type CodeSymbol, isCallable, isType, labelOf } from "../../repository/symbols.js";
import type { TruthContext } from "../../truth/context.js";
import { uniqueNames } from "../../uses/sites.js";
import { contentWords, sharesWord, wordsOf } from "../../words.js";
import { firstSentence, quotesCode, subjectSentence } from "./sentences.js";
import type { RetrievalCase } from "./shapes.js";

const COMMITS_READ = 1000;
const KEYWORDS = 4;
const LEAST_WORDS = 4;
const LEAST_LINE_LENGTH = 12;

/** The files that hold each word. */
type WordIndex = Map<string, Set<string>>;

/** By symbol, by keyword and by paraphrase in turn, over as many files as there are. */
export async function mineRetrieval({ repository }: TruthContext, draw: Draw): Promise<RetrievalCase[]> {
  // Split by file, so that the validation set asks about no file that was tuned on.
  const drawn = draw.from(await retrievalCandidates(repository), ({ expect }) => expect);
  const asked = new Set<unknown>();
  function* unasked(kind: RetrievalCase["kind"], mined: string): Generator<RetrievalCase> {
    const candidates = drawn.filter((candidate) => candidate.kind === kind && candidate.mined === mined);
    for (const candidate of spread(
      draw.shuffle(candidates, ({ q }) => q),
      ({ expect }) => expect,
    )) {
      const subject = `${candidate.expect}\0${candidate.symbol ?? candidate.q}`;
      if (!asked.has(subject) && asked.add(subject)) yield candidate;
    }
  }
  const paraphrases = interleave([unasked("paraphrase", "doc-comment"), unasked("paraphrase", "commit")]);
  return inTurns([paraphrases, unasked("keyword", "doc-comment"), unasked("code", "symbol")], draw.count);
}

/** Every retrieval question that the repository bears out, each with one file as its answer. */
export async function retrievalCandidates(repository: Repository): Promise<RetrievalCase[]> {
  const code = await repository.code();
  const index: WordIndex = new Map();
  for (const file of code.facts.keys()) {
    await pause(repository);
    if (isProduct(repository, file))
      for (const word of contentWords(repository.readText(file)))
        index.set(word, (index.get(word) ?? new Set<string>()).add(file));
  }
  const isUnique = uniqueNames(code);
  const candidates = [
    ...eligibleSymbols(repository, code).flatMap((symbol) => fromSymbol(symbol, index, isUnique(symbol))),
    ...(await fromCommits(repository, index)),
  ];
  // The same words about two files have no one answer.
  return [...groupBy(candidates, ({ q }) => q.toLowerCase()).values()].flatMap((same) => only(same) ?? []);
}

function fromSymbol(symbol: CodeSymbol, index: WordIndex, unique: boolean): RetrievalCase[] {
  const { name, file } = symbol;
  const about = { expect: file, symbol: labelOf(symbol) };
  const cases: RetrievalCase[] = [];
  if (unique && symbol.kind !== "field" && wordsOf(name).length >= 2)
    cases.push({ kind: "code", q: name, ...about, mined: "symbol" });
  const sentence = descriptionOf(symbol) ?? "";
  const words = contentWords(sentence);
  if (words.length < LEAST_WORDS || only(filesWithAll(words, index)) !== file) return cases;
  const keywords = [...new Set([...contentWords(name).slice(0, KEYWORDS / 2), ...byRarity(words, index)])].slice(
    0,
    KEYWORDS,
  );
  if (only(filesWithAll(keywords, index)) === file) {
    cases.push({ kind: "keyword", q: keywords.join(" "), ...about, mined: "doc-comment" });
  }
  if (!quotesCode(sentence) && !sharesWord(sentence, `${labelOf(symbol)} ${file}`)) {
    cases.push({ kind: "paraphrase", q: sentence, ...about, mined: "doc-comment" });
  }
  return cases;
}

/** The comment over a value is more often a remark than a description, so it is not used. */
function descriptionOf(symbol: CodeSymbol): string | null {
  const { name, kind, declarations } = symbol;
  const doc = declarations.find((found) => found.doc)?.doc?.trim();
  if (!doc || !(isCallable(symbol) || isType(symbol) || kind === "type")) return null;
  // Go's convention opens a comment with the name, which would make every sentence share a word with it.
  return firstSentence(doc.startsWith(`${name} `) ? doc.slice(name.length).replace(/^ (is|are) /, "") : doc);
}

/** Subjects of commits that changed one product file, which still speaks of what they say more than any other does. */
async function fromCommits(repository: Repository, index: WordIndex): Promise<RetrievalCase[]> {
  const cases: RetrievalCase[] = [];
  for (const { id, subject, files } of await recentCommits(repository, COMMITS_READ, false)) {
    const file = only(files.filter((path) => repository.extensions.includes(extensionOf(path)) && !isSupport(path)));
    const sentence = subjectSentence(subject);
    if (file === undefined || sentence === null || quotesCode(sentence) || sharesWord(sentence, file)) continue;
    const words = contentWords(sentence);
    const held = words.filter((word) => index.get(word)?.has(file));
    if (words.length < LEAST_WORDS || held.length * 2 <= words.length || only(filesWithAll(held, index)) !== file)
      continue;
    const added = await fromHistory(repository, () => addedLines(repository, id, file));
    if (added === null) break;
    if (areStillIn(added, repository.linesOf(file)))
      cases.push({ kind: "paraphrase", q: sentence, expect: file, mined: "commit" });
  }
  return cases;
}

/** Most of what a commit wrote is in the file today. A brace or a short statement could be anywhere, and is not counted. */
function areStillIn(added: string[], lines: string[]): boolean {
  const present = new Set(lines.map((line) => line.trim()));
  const telling = added.map((line) => line.trim()).filter((line) => line.length >= LEAST_LINE_LENGTH);
  return telling.filter((line) => present.has(line)).length * 2 > telling.length;
}

function byRarity(words: string[], index: WordIndex): string[] {
  return words.toSorted((a, b) => (index.get(a)?.size ?? 0) - (index.get(b)?.size ?? 0));
}

function filesWithAll(words: string[], index: WordIndex): string[] {
  const [fewest = [], ...others] = words
    .map((word) => index.get(word) ?? new Set<string>())
    .sort((a, b) => a.size - b.size);
  return [...fewest].filter((file) => others.every((files) => files.has(file)));
}
