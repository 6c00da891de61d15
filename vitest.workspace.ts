import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import type { TestProjectInlineConfiguration } from "vitest/config";

const shared = {
  hookTimeout: 600_000,
  // Built workspace packages load as a user's Node would load them, not through Vite.
  server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
};
const PLUMBLINE_NATIVE_CACHE = fileURLToPath(new URL("node_modules/.cache/native", import.meta.url));
/** A test that imports its package's `src/index.js` gets the built one, which its process has loaded already. */
const builtEntries: Plugin = {
  name: "built-entries",
  enforce: "pre",
  resolveId: (path, importer) =>
    importer && path.endsWith("/src/index.js") ? join(dirname(importer), path, "../../dist/index.js") : undefined,
};
/** To start a process takes longer the more memory its parent holds, so glibc is told to give back what is freed. */
const SMALL_HEAP = { MALLOC_ARENA_MAX: "1", MALLOC_MMAP_THRESHOLD_: "131072" };
const never = ["**/node_modules/**", "**/fixtures/**"];

/** `unit` needs only Node, npm, git and a compiler. `live` also installs and runs the third-party tools. */
export const projects: TestProjectInlineConfiguration[] = [
  {
    plugins: [builtEntries],
    test: {
      ...shared,
      name: "unit",
      include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
      exclude: [...never, "**/*.live.test.ts"],
      testTimeout: 120_000,
      isolate: false,
      // A worker often waits for a process that it started.
      maxWorkers: availableParallelism() + 1,
      setupFiles: ["./scripts/test-file-setup.mjs"],
      // These tests start thousands of Node processes and need no network. Loading certificates triples each start.
      // Nor do they need any compiler but the one that is bundled.
      env: { NODE_EXTRA_CA_CERTS: "", PLUMBLINE_RESOLVERS: "typescript", PLUMBLINE_NATIVE_CACHE, ...SMALL_HEAP },
    },
  },
  {
    test: {
      ...shared,
      name: "live",
      include: ["{packages,apps}/*/test/**/*.live.test.ts", "test/**/*.live.test.ts"],
      exclude: never,
      testTimeout: 600_000,
    },
  },
];
