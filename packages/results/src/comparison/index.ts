import { comparisonSchema } from "./comparison.js";
import { comparisonDeltaSchema } from "./delta.js";
import { poolSchema } from "./pool.js";

export { causeText } from "./causes.js";
export type { EdgeCounts, EdgesSummary, Excerpts, StoredFaults, StoredGraph, StoredUses } from "./census.js";
export { type ComparedTool, type ComparisonResult, comparedToolSchema } from "./comparison.js";
export type { ComparisonDelta, MeasureDelta, SuiteDelta, ToolDelta } from "./delta.js";
export { type Fault, faultsOf, type Quoted } from "./faults.js";
export { type Job, measureLabel } from "./job.js";
export type { PoolGroup, PoolResult } from "./pool.js";
export type { PairedTest, Rate, RateComparison } from "./rates.js";
export type { Recommendation } from "./recommendation.js";
export { type ComparisonAnswer, type ComparisonRow, comparisonAnswerSchema } from "./rows.js";
export { type ComparisonTally, partsOf, type SuiteSummary, summaryOf } from "./summary.js";

export const comparisonSchemas = [comparisonSchema, comparisonDeltaSchema, poolSchema] as const;
