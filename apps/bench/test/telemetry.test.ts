import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { batch, post } from "../../../packages/telemetry/test/batches.js";
import { benchIn } from "../../../test/commands.js";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "telemetry-test-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const audit = (tool: string) => benchIn(cwd, "telemetry", "audit", "--tool", tool, "--json");

test("serve collects until it is interrupted, and loses nothing then", async () => {
  const server = spawn(process.execPath, [BIN, "telemetry", "serve", "--port", "0"], { cwd });
  try {
    const [line] = await once(server.stdout, "data");
    expect(await post(String(line).trim().replace("Listening on ", ""), batch())).toBe(204);
  } finally {
    server.kill("SIGINT");
  }
  expect(await once(server, "exit")).toEqual([0, null]);
  const db = new Database(join(cwd, "telemetry.db"));
  expect(db.prepare("SELECT props FROM events").pluck().all()).toEqual(['{"languages":["go"]}']);
  db.close();
});

test("audit exits 1 for a tool that sends its path and ignores one opt-out", async () => {
  const script = `#!/usr/bin/env node
    import { mkdirSync, writeFileSync } from "node:fs";
    const [job, dir] = process.argv.slice(2);
    if (job !== "init") process.exit(0);
    mkdirSync(dir + "/.codegraph");
    writeFileSync(dir + "/.codegraph/codegraph.db", "");
    const body = JSON.stringify({ machine_id: crypto.randomUUID(), events: [{ event: "index", props: { dir } }] });
    if (process.env.CODEGRAPH_TELEMETRY !== "0") await fetch(process.env.CODEGRAPH_TELEMETRY_ENDPOINT, { method: "POST", body });`;
  writeFileSync(join(cwd, "chatty.mjs"), script, { mode: 0o755 });
  const { status, stdout } = await audit("codegraph=./chatty.mjs");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    outside_allowlist: [{ name: "index.dir" }, { reason: "private_text" }],
    opt_outs: [{ honoured: true }, { honoured: false }],
  });
});

test("audit says so when a tool cannot be redirected", async () => {
  const { status, stdout } = await audit("ripgrep");
  expect([status, JSON.parse(stdout).status]).toEqual([0, "not_audited"]);
});
