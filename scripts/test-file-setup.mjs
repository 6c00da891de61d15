import { afterAll, vi } from "vitest";

// These tune the process of the tests. What the tests start should run as it does for a user.
for (const name of ["MALLOC_ARENA_MAX", "MALLOC_MMAP_THRESHOLD_"]) delete process.env[name];

// Test files share a process, so that the compiler, the tokenizer and the built packages load once for each worker.
// Each file still gets the environment as it was, and its own run of the helpers that it imports.
const environment = { ...process.env };
vi.resetModules();
afterAll(() => {
  vi.unstubAllEnvs();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, environment);
});
