import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, vi } from "vitest";

const SOURCES = {
  "src/vault.ts": "export class VaultStore {\n  put() {}\n}\n",
  "src/ledger.ts": `import { VaultStore } from "./vault";
export class LedgerService {
  constructor(private vault: VaultStore) {}
  post() {
    this.vault.put();
  }
}
`,
  "src/teller.ts": `import { formatCoins } from "./coins";
import { LedgerService } from "./ledger";
export class TellerController {
  constructor(private ledger: LedgerService) {}
  pay() {
    this.ledger.post();
    return formatCoins();
  }
}
`,
  "src/audit.ts": `import { formatCoins } from "./coins";
import type { VaultStore } from "./vault";
export const audit = (vault: VaultStore) => [vault, formatCoins()];
`,
  "src/coins.ts": "export function formatCoins() {}\n",
  "src/clock.ts": "// Unlike VaultStore, this keeps nothing.\nexport class ClockFace {}\n",
  "docs/rules.md": "ZED-PAY-100 Pay once.\nZED-PAY-101 Never refund twice.\n",
};

const BLAST = [
  { kind: "impact", target: "VaultStore", file: "src/vault.ts" },
  { kind: "impact", target: "LedgerService", file: "src/ledger.ts" },
  { kind: "impact", target: "formatCoins", file: "src/coins.ts" },
  { kind: "impact", target: "VanishedSafe", file: "src/vault.ts" },
  { kind: "trace", from: "TellerController", to: "VaultStore", expect: "path" },
  { kind: "trace", from: "ClockFace", to: "VaultStore", expect: "none" },
  { kind: "changes", base: "HEAD~1" },
];

const CASES = [
  { kind: "code", q: "VaultStore", expect: "src/vault.ts" },
  { kind: "keyword", q: "refund twice", expect: "ZED-PAY-101" },
];

/** A small private repository with two commits, its case files, and a cache of its own. */
export function openShop({ ownCache = true } = {}) {
  const root = mkdtempSync(join(tmpdir(), "acme-"));
  afterAll(() => rmSync(root, { recursive: true }));
  if (ownCache) vi.stubEnv("PLUMBLINE_CACHE", join(root, "cache"));
  const repo = join(root, "acme-bank");
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    return join(root, path);
  };
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], { cwd: repo });
  const commit = (files: Record<string, string>) => {
    for (const [path, text] of Object.entries(files)) write(`acme-bank/${path}`, text);
    for (const args of [
      ["init", "-q"],
      ["add", "."],
      ["commit", "-qm", "Change"],
    ])
      git(...args);
  };
  const jsonl = (path: string, lines: object[]) => write(path, lines.map((line) => JSON.stringify(line)).join("\n"));
  commit(SOURCES);
  commit({ "src/ledger.ts": SOURCES["src/ledger.ts"].replace("put();", "put() ?? 0;") });
  return {
    root,
    repo,
    write,
    commit,
    jsonl,
    options: {
      repo,
      basis: "name",
      baseline: false,
      blast: jsonl("blast.jsonl", BLAST),
      cases: jsonl("cases.jsonl", CASES),
    } as const,
    /** The spec of the fixture tool with this behaviour. */
    tool(behaviour: string) {
      const path = join(root, `${behaviour}.mjs`);
      copyFileSync(new URL("fixtures/suites/tool.mjs", import.meta.url), path);
      chmodSync(path, 0o755);
      return `exec:${path}`;
    },
    lines: (file: string) => readFileSync(join(root, file), "utf8").trim().split("\n"),
  };
}

export function isRunning(pid: string) {
  try {
    // A process that has ended but has no parent to collect it still takes signals.
    return process.platform === "linux"
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"))
      : process.kill(+pid, 0);
  } catch {
    return false;
  }
}
