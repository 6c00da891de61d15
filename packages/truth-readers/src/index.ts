export type { Call, Declaration, DeclarationKind, FileFacts, Reader, SkipReason } from "./facts.js";
export { CALLABLE_KINDS, TYPE_KINDS } from "./facts.js";
export type { Traits } from "./languages/traits.js";
export { loadReader } from "./reading/load-reader.js";
export { readFiles } from "./reading/read-files.js";
export { readSource } from "./reading/read-source.js";
export { languageOf, listLanguages, traitsOf } from "./reading/select.js";
export * from "./references/index.js";
export * from "./uses/index.js";
