export { evaluateRun, type TrecOptions } from "./evaluate.js";
export { formatQrels, formatRun, parseQrels, parseRun } from "./files.js";
export { averagePrecision, judgeRanking, ndcg, precisionAt, recallAt, reciprocalRank, successAt } from "./measures.js";
