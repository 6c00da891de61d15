import { resolveUses } from "../uses/resolve-uses.js";
import { referenceIndex } from "./from-uses.js";
import type { ReferenceIndex, ReferenceSources } from "./reference-index.js";

export { hashScipFile } from "../resolvers/scip-file.js";

/** Resolves TypeScript and JavaScript references with the checker. `node_modules` is neither needed nor read. */
export async function checkReferences(sources: ReferenceSources): Promise<ReferenceIndex> {
  return referenceIndex("typescript", await resolveUses({ ...sources, builtIn: ["typescript"] }));
}

/** Reads the references of any language from a SCIP index of these sources. */
export async function readScipReferences(path: string, sources: ReferenceSources): Promise<ReferenceIndex> {
  return referenceIndex("scip", await resolveUses({ ...sources, scip: path, builtIn: [] }));
}
