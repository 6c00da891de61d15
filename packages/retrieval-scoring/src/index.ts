export type { AnswerItem } from "./answer.js";
export { type ChangesCounts, type ChangesExpectation, type ChangesScore, scoreChanges } from "./changes.js";
export { type CompareOptions, compareRates, type ToolScores } from "./compare-rates.js";
export {
  bearing,
  type FunctionExpectation,
  type FunctionFinder,
  functionFinder,
  functionJudge,
  isFunction,
} from "./functions.js";
export { fileJudge, type ImpactAnswer, type ImpactExpectation, type ImpactScore, scoreImpact } from "./impact.js";
export { pooledRateOf, rateOf } from "./rates.js";
export { type RetrievalExpectation, type RetrievalScore, reciprocalOf, scoreRetrieval } from "./retrieval.js";
export { type ItemsScore, type SetJudge, type SetScore, scoreItems, scoreSet } from "./sets.js";
export { type Standing, standingOn } from "./standing.js";
export { substringChanges, substringImpact, substringRetrieval, substringTrace } from "./substring.js";
export { scoreTrace, type TraceExpectation, type TraceScore } from "./trace.js";
export * from "./trec/index.js";
export { SCORER_VERSION } from "./version.js";
