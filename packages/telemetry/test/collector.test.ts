import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import type { CollectorOptions } from "../src/collector.js";
import { readAllowlist, startCollector } from "../src/index.js";
import { allowlist, batch, post } from "./batches.js";

const root = mkdtempSync(join(tmpdir(), "collector-test-"));
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

const newFile = () => join(mkdtempSync(join(root, "case-")), "events.db");
const on = (day: string) => ({ now: () => new Date(`${day}T12:00:00Z`) });

/** Runs a collector around `work`, and gives what it logged. */
async function collect(
  database: string,
  options: Partial<CollectorOptions>,
  work = async (_url: string): Promise<unknown> => null,
) {
  const logged: string[] = [];
  const collector = await startCollector({ database, allowlist, log: (message) => logged.push(message), ...options });
  await work(collector.url).finally(() => collector.close());
  return logged;
}

function query(database: string, sql: string) {
  const db = new Database(database);
  const statement = db.prepare(sql);
  const rows = statement.reader ? statement.raw().all() : statement.run();
  db.close();
  return rows;
}

test("stores allowed events on loopback, and nothing of the client's address", async () => {
  const database = newFile();
  await collect(database, {}, async (url) => {
    expect(new URL(url).hostname).toBe("127.0.0.1");
    const events = [{ event: "index", props: { bucket: "small", path: "/secret" } }, { event: "secret" }];
    expect(await post(url, batch(events, { ip: "203.0.113.9" }), { "x-forwarded-for": "203.0.113.9" })).toBe(204);
  });
  expect(query(database, "SELECT event, props, envelope FROM events")).toEqual([
    ["index", '{"bucket":"small"}', '{"os":"linux"}'],
  ]);
  expect(readFileSync(database, "latin1")).not.toMatch(/secret|203\.0\.113|127\.0\.0\.1/);
});

test("refuses what is not a bounded batch, and carries on", async () => {
  const database = newFile();
  await collect(database, {}, async (url) => {
    const padded = (bytes: number) => JSON.stringify(batch()).padEnd(bytes);
    expect(await post(url, "{oops")).toBe(400);
    expect(await post(url, padded(65_537))).toBe(413);
    expect(await post(`${url}/other`, batch())).toBe(404);
    expect((await fetch(url)).status).toBe(405);
    expect(await post(url, padded(65_536))).toBe(204);
  });
  expect(query(database, "SELECT count(*) FROM events")).toEqual([[1]]);
});

test("limits each machine id on its own, for a minute", async () => {
  let time = 0;
  const [database, busy] = [newFile(), batch()];
  await collect(database, { requestsPerMinute: 2, now: () => new Date(time) }, async (url) => {
    const shouted = { ...busy, machine_id: busy.machine_id.toUpperCase() };
    expect([await post(url, busy), await post(url, busy), await post(url, shouted), await post(url, batch())]).toEqual([
      204, 204, 429, 204,
    ]);
    time = 60_000;
    expect(await post(url, busy)).toBe(204);
  });
  expect(query(database, "SELECT count(*) FROM events")).toEqual([[4]]);
});

test("answers while the database is locked, and writes afterwards", async () => {
  const database = newFile();
  await collect(database, {}, async (url) => {
    const holder = new Database(database).exec("BEGIN IMMEDIATE");
    expect([await post(url, batch()), await post(url, batch())]).toEqual([204, 204]);
    holder.close();
  });
  expect(query(database, "SELECT count(*) FROM events")).toEqual([[2]]);
});

test("answers 204 when the write fails, and logs it", async () => {
  const database = newFile();
  await collect(database, {});
  query(database, "CREATE TRIGGER refuse BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'no room'); END");
  const logged = await collect(database, {}, async (url) => expect(await post(url, batch())).toBe(204));
  expect(logged).toEqual(["Lost a batch of 1: no room"]);
});

test("rolls a finished day up once, and purges it after 90 days without losing its counts", async () => {
  const database = newFile();
  const events = [
    { event: "index", props: { languages: ["go", "go", "rust"] } },
    { event: "usage", props: { count: 3 } },
    { event: "usage", props: { count: 4 } },
  ];
  const sent = batch(events, { ci: true, os: null });
  await collect(database, on("2026-01-01"), async (url) => [
    await post(url, sent),
    await post(url, batch(undefined, { os: null })),
  ]);
  const state = async (day: string) => {
    expect(await collect(database, on(day))).toEqual([]);
    return [
      "count(*) FROM events",
      "* FROM daily_machines",
      "event, property, value, events, total FROM daily_counts ORDER BY 1, 2, 3",
    ].map((sql) => query(database, `SELECT ${sql}`));
  };
  const rolledUp = [
    [["2026-01-01", 2]],
    [
      ["index", "", "", 2, null],
      ["index", "ci", "true", 1, null],
      ["index", "languages", "go", 2, null],
      ["index", "languages", "rust", 1, null],
      ["usage", "", "", 2, null],
      ["usage", "ci", "true", 2, null],
      ["usage", "count", "", 2, 7],
    ],
  ];
  expect(await state("2026-01-01")).toEqual([[[4]], [], []]);
  expect(await state("2026-01-02")).toEqual([[[4]], ...rolledUp]);
  expect(await state("2026-04-01")).toEqual([[[4]], ...rolledUp]);
  expect(await state("2026-04-02")).toEqual([[[0]], ...rolledUp]);
  expect(await state("2026-04-02")).toEqual([[[0]], ...rolledUp]);
  expect(readFileSync(database, "latin1")).not.toContain(sent.machine_id);
});

test("RETENTION_DAYS sets the purge, and a mistyped one stops the start", async () => {
  const database = newFile();
  await collect(database, on("2026-01-01"), (url) => post(url, batch()));
  vi.stubEnv("RETENTION_DAYS", "7d");
  await expect(collect(database, {})).rejects.toThrow(
    'RETENTION_DAYS must be a whole number of days from 1 to 36500, not "7d"',
  );
  vi.stubEnv("RETENTION_DAYS", "7");
  await collect(database, on("2026-01-09"));
  expect(query(database, "SELECT count(*) FROM events")).toEqual([[0]]);
});

test("will not start on another program's file or a port that is taken", async () => {
  const [foreign, text] = [newFile(), newFile()];
  query(foreign, "CREATE TABLE events (precious)");
  writeFileSync(text, "not a database, but long enough to be taken for one");
  await expect(collect(foreign, {})).rejects.toThrow("belongs to another program");
  await expect(collect(text, {})).rejects.toThrow("cannot hold the events");
  await collect(newFile(), {}, (url) =>
    expect(collect(newFile(), { port: Number(new URL(url).port) })).rejects.toThrow("it is in use"),
  );
});

test("an allowlist file is checked, by line", async () => {
  const path = newFile();
  writeFileSync(path, `\uFEFF${JSON.stringify(allowlist)}`);
  expect(await readAllowlist(path)).toEqual(allowlist);
  writeFileSync(path, '{"envelope": [],\n"events": {"index": "languages"}}');
  await expect(readAllowlist(path)).rejects.toThrow(`${path}:2: events.index`);
});
