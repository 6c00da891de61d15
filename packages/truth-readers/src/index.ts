export type {
  Call,
  Declaration,
  DeclarationKind,
  Facts,
  FileFacts,
  Import,
  InjectedField,
  Reader,
  ReaderFacts,
  ScopedReference,
  SkipReason,
  SourceReading,
} from "./facts.js";
export { CALLABLE_KINDS, TYPE_KINDS } from "./facts.js";
export type { Traits } from "./languages/traits.js";
export { loadReader } from "./reading/load-reader.js";
export { type FilesReading, type ReadFilesOptions, readFiles } from "./reading/read-files.js";
export { type ReadSourceOptions, readSource } from "./reading/read-source.js";
export { languageOf, listLanguages, type ReaderOptions, traitsOf } from "./reading/select.js";
export * from "./references/index.js";
export * from "./uses/index.js";
