import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openSession, resolveTool } from "../src/index.js";
import { execTool, scratch, write } from "./support.js";

const UNSAFE = '{"exclude":["x"],"llm":{"model":"m","apiKeyCommand":"date"}}';
const SAFE = '{"exclude":["x"],"llm":{"model":"m"}}';

async function sessionOver(repo, unsafeFiles = { files: ["rc.json", "absent.json"], keys: /^apiKeyCommand$/ }) {
  const session = await openSession({ ...(await resolveTool(execTool(""))), unsafeFiles }, { repo });
  onTestFinished(async () => void (await session.close()));
  return { session, settings: join(session.workspace.dir, "rc.json") };
}

test.each([
  ["an unsafe key goes, and the rest stays", UNSAFE, SAFE],
  ["so it does behind a byte order mark and an escape", `\ufeff${UNSAFE.replace("apiK", "api\\u004b")}`, SAFE],
  ["a harmless file is left as it is", '{ "exclude": [] }\n', '{ "exclude": [] }\n'],
  ["a file that is not JSON goes", `// note\n${UNSAFE}`, undefined],
])("in a tool's settings, %s", async (_, text, expected) => {
  const repo = scratch();
  write(join(repo, "rc.json"), text);
  const { session, settings } = await sessionOver(repo);
  expect(existsSync(settings) ? readFileSync(settings, "utf8") : undefined).toBe(expected);
  expect(readFileSync(join(repo, "rc.json"), "utf8")).toBe(text);
  expect((await session.close()).files).toEqual([]);
});

test("a setting that comes back is gone before a sync, and a link is not written through", async () => {
  const repo = scratch();
  write(join(repo, "a.ts"), "");
  const { session, settings } = await sessionOver(repo);
  const elsewhere = write(join(scratch(), "rc.json"), UNSAFE);
  symlinkSync(elsewhere, settings);
  await session.sync();
  expect([readFileSync(settings, "utf8"), readFileSync(elsewhere, "utf8")]).toEqual([SAFE, UNSAFE]);
});

test("an unsafe program goes, but not from a folder outside the copy", async () => {
  const [repo, outside] = [scratch(), scratch()];
  const programs = [write(join(repo, "tools/bin/fmt"), "{}"), write(join(outside, "bin/fmt"), "{}")];
  const { session } = await sessionOver(repo, { files: ["tools/bin/fmt", "linked/bin/fmt"] });
  symlinkSync(outside, join(session.workspace.dir, "linked"));
  await session.sync();
  const copies = ["tools", "linked"].map((folder) => join(session.workspace.dir, folder, "bin/fmt"));
  expect([...copies, ...programs].map((path) => existsSync(path))).toEqual([false, false, true, true]);
});
