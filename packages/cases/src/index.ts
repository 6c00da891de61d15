export type {
  BlastCase,
  ChangesCase,
  ImpactCase,
  RetrievalCase,
  Suite,
  SuiteName,
  Tier,
  TraceCase,
} from "./case-files/cases.js";
export { readBlastCases, readRetrievalCases } from "./case-files/read.js";
export * from "./controls/index.js";
export { type MinedSuite, mineSuite } from "./mine/mine.js";
export { type MineOptions, sizesOf } from "./mine/options.js";
export { type MinedFolder, type MineToFolderOptions, mineToFolder } from "./mine/write.js";
export * from "./search/index.js";
export { buildTruth, TRUTH_VERSION, type TruthOptions } from "./truth/build.js";
export { writeTrueCalls } from "./truth/calls.js";
export { type LoadTruthOptions, loadTruth } from "./truth/load.js";
export { type Caller, type CallRelation, type CallSite, callRelation, type Doubt } from "./uses/call-relation.js";
export { listResolvers } from "./uses/list-resolvers.js";
export { type Basis, describeResolution, readUses, type UsesOptions } from "./uses/read-uses.js";
export { callerOf, type TrueCall, trueCalls } from "./uses/true-calls.js";
