export { loadResolver } from "./load-resolver.js";
export { allUses, usesIn } from "./packing.js";
export { resolveUses } from "./resolve-uses.js";
export type { Resolver } from "./resolver.js";
export { installResolvers, resolverStates } from "./resolver-states.js";
export type { Declared, FileUses, Use, UseList } from "./use-list.js";
export { COMPUTED } from "./use-list.js";
