/** The terms of the reports and the manual. A page explains those that it uses. */
export const GLOSSARY: readonly (readonly [term: string, meaning: string, spelling?: RegExp])[] = [
  ["Job", "One kind of question that a user has, such as which functions call this one. Flags call it a suite."],
  ["Case", "One question of a job, about one repository."],
  ["Truth", "The right answers, as read from the source by a compiler, or from a run of the tests."],
  ["Recall", "The share of the right answer that a tool gave."],
  ["Precision", "The share of what a tool gave that is right. What is unjudged is left out."],
  ["F1", "One score for both precision and recall: their harmonic mean. It is high only if both are."],
  ["Direct F1", "F1 over the files that use a symbol themselves, and not through another file.", /\bdirect.F1\b/i],
  ["Soft MRR", "The mean of 1 divided by the rank of the first right file: 100% if it is always first.", /\bMRR\b/],
  ["Unjudged", "The source shows neither that it is right nor that it is wrong, so it counts neither way."],
  ["Edge", "A link that a tool stores between two declarations, such as a call."],
  ["Guess", "An edge that the tool itself marks as uncertain.", /\bguess(es)?\b/i],
  ["Census", "Every call that a tool stored, checked against the compiler."],
  ["Shared name", "A name that another declaration or a called library function has too.", /\bshared\b/i],
  ["Namesake", "Another declaration with the same name."],
  ["tok", "The tokens that an agent reads for one right answer.", /\btok\b/],
  [
    "Interval",
    "The two figures in square brackets. With 95% confidence, the score on all such cases lies between them.",
  ],
  ["Detectably ahead", "A paired test finds the lead too large to be due to the choice of cases.", /\bdetectabl/i],
  ["Floor", "A score marked ≥. The tool cut its answers short, so it may know more.", /≥/],
  ["Stale", "The repository no longer has what the case asks about, so the case is not asked."],
  ["Control", "A small source tree whose true calls are known."],
  ["Drift", "The difference between a graph that was updated in steps and one that was built afresh."],
  ["Corpus", "A source tree that is pinned to one commit.", /\bcorp(us|ora)\b/i],
  ["Unverified", "The adapter or driver has never been run against the real program."],
];

/** The terms that a text uses, each with its meaning. */
export function termsIn(text: string): [term: string, meaning: string][] {
  return GLOSSARY.flatMap(([term, meaning, spelling = new RegExp(`\\b${term}s?\\b`, "i")]) =>
    spelling.test(text) ? [[term, meaning]] : [],
  );
}
