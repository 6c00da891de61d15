export { type FunctionSpan, fileOfMember, memberName, packFunctions, unpackFunctions } from "./functions.js";

import { observationSchema } from "./observation.js";
import { truthSchema } from "./truth.js";

export { type Observation, type ObservedPlace, unpackPositions } from "./observation.js";
export type { LanguageTruth, Truth } from "./truth.js";
export type { ScoredTruthCase, TruthCase } from "./truth-case.js";

export const truthSchemas = [truthSchema, observationSchema] as const;
