import { createRequire } from "node:module";
import type { Resolver } from "../uses/resolver.js";
import { csharp } from "./csharp/open.js";
import { go } from "./go/open.js";
import { java } from "./jvm/java.js";
import { kotlin } from "./jvm/kotlin.js";
import { pinnedResolver } from "./pinned.js";
import { python } from "./python/toolchain.js";
import { rust } from "./rust/resolver.js";

/** TypeScript is loaded on first use: importing its compiler takes longer than a cached run. */
export const RESOLVERS: readonly Resolver[] = [
  {
    name: "typescript",
    languages: ["typescript", "tsx", "javascript", "vue", "svelte", "astro"],
    identify: async () => ({ version: createRequire(import.meta.url)("typescript/package.json").version }),
    open: async (sources) => (await import("./typescript/open.js")).open(sources),
  },
  go,
  // Java comes after Kotlin, whose resolver leaves it the Kotlin classes that it may call.
  kotlin,
  java,
  python,
  rust,
  pinnedResolver(
    { name: "clangd", pypi: "clangd", standalone: true, program: "clangd/data/bin/clangd" },
    "22.1.1",
    ["c", "cpp"],
    () => import("./clangd/open.js"),
  ),
  csharp,
];
