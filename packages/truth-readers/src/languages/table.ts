import type { Facts } from "../facts.js";
import { C, CSHARP, GO, JAVA, KOTLIN, PYTHON, RUST, SCRIPT, type Traits, TSX } from "./traits.js";

export interface Language {
  name: string;
  extensions: readonly string[];
  /** Where it differs from the defaults. */
  traits?: Partial<Traits>;
  /** Called on first use, so that a repository pays only for the parsers it needs. */
  load(): Promise<{ read(text: string, extension: string): Facts | Promise<Facts> }>;
}

export const LANGUAGES: readonly Language[] = [
  { name: "typescript", extensions: [".ts", ".mts", ".cts"], traits: SCRIPT, load: () => import("./typescript.js") },
  { name: "tsx", extensions: [".tsx"], traits: TSX, load: () => import("./typescript.js") },
  {
    name: "javascript",
    extensions: [".js", ".mjs", ".cjs", ".jsx"],
    traits: SCRIPT,
    load: () => import("./typescript.js"),
  },
  { name: "kotlin", extensions: [".kt", ".kts"], traits: KOTLIN, load: () => import("./kotlin.js") },
  { name: "java", extensions: [".java"], traits: JAVA, load: () => import("./java.js") },
  { name: "csharp", extensions: [".cs"], traits: CSHARP, load: () => import("./csharp.js") },
  { name: "rust", extensions: [".rs"], traits: RUST, load: () => import("./rust.js") },
  { name: "python", extensions: [".py", ".pyi"], traits: PYTHON, load: () => import("./python.js") },
  { name: "go", extensions: [".go"], traits: GO, load: () => import("./go.js") },
  { name: "c", extensions: [".c", ".h"], traits: C, load: () => import("./c.js") },
  {
    name: "cpp",
    extensions: [".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx"],
    traits: C,
    load: () => import("./cpp.js"),
  },
  { name: "swift", extensions: [".swift"], traits: { implicitThis: true }, load: () => import("./swift.js") },
  { name: "lua", extensions: [".lua"], load: () => import("./lua.js") },
  { name: "php", extensions: [".php"], traits: { arrows: true }, load: () => import("./php.js") },
  { name: "ruby", extensions: [".rb", ".rake"], traits: { implicitThis: true }, load: () => import("./ruby.js") },
  { name: "dart", extensions: [".dart"], traits: { implicitThis: true }, load: () => import("./dart.js") },
  { name: "bash", extensions: [".sh", ".bash"], load: () => import("./bash.js") },
  { name: "hcl", extensions: [".tf", ".hcl", ".tfvars"], load: () => import("./hcl.js") },
  { name: "sql", extensions: [".sql"], load: () => import("./sql.js") },
  { name: "vue", extensions: [".vue"], traits: SCRIPT, load: () => import("./vue.js") },
  { name: "svelte", extensions: [".svelte"], traits: SCRIPT, load: () => import("./component.js") },
  { name: "astro", extensions: [".astro"], traits: SCRIPT, load: () => import("./component.js") },
];
