import { afterAll, vi } from "vitest";

// Test files share a process, so that the compiler, the tokenizer and the built packages load once for each core.
// Each file still gets the environment as it was, and its own run of the helpers that it imports.
const environment = { ...process.env };
vi.resetModules();
afterAll(() => {
  vi.unstubAllEnvs();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, environment);
});
