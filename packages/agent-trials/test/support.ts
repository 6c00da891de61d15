import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

const root = realpathSync(mkdtempSync(join(tmpdir(), "agent-trials-")));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export function folder(files = {}, mode = 0o644) {
  const dir = mkdtempSync(join(root, "dir-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content, { mode });
  }
  return dir;
}

export const file = (content) => join(folder({ "file.jsonl": content }), "file.jsonl");
export const jsonl = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
export const readJsonl = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// No test may start a real agent, so these two names lead to the scripted one before anything else on PATH.
const standIn = `#!/bin/sh\nexec "${process.execPath}" "${fixture("scripted-agent.mjs")}" "$@"\n`;
process.env.PATH = [folder({ claude: standIn, codex: standIn }, 0o755), process.env.PATH].join(delimiter);

// Nor may one read the settings of whoever runs it.
process.env.CLAUDE_CONFIG_DIR = folder();
process.env.CODEX_HOME = folder();

export const SHOP = {
  "src/pricing.ts": `export function totalPrice(items: number[]): number {
  let runningTotal = 0;
  for (const item of items) runningTotal += item;
  return roundCents(runningTotal);
}

export function roundCents(amount: number): number {
  const cents = Math.round(amount * 100);
  const rounded = cents / 100;
  return rounded;
}
`,
  "src/cart.ts": `import { totalPrice } from "./pricing";

export function checkOut(basket: number[]): string {
  const due = totalPrice(basket);
  return \`Please pay \${due}\`;
}
`,
  "src/mail.ts": `export function sendReceipt(address: string): string {
  return \`A receipt went to \${address}\`;
}
`,
};
