export { loadResolver } from "./load-resolver.js";
export { allUses, usesIn } from "./packing.js";
export { type ResolveUsesOptions, resolveUses } from "./resolve-uses.js";
export type { Compiler, FoundUse, Place, ResolvedFile, Resolver, Sources, Unavailable, UseIndex } from "./resolver.js";
export { installResolvers, type ResolverOptions, type ResolverState, resolverStates } from "./resolver-states.js";
export type {
  CallForm,
  Declared,
  Destination,
  Fallback,
  FileUses,
  LanguageResolution,
  ResolvedImport,
  Use,
  UseList,
  UseRole,
} from "./use-list.js";
export { COMPUTED } from "./use-list.js";
