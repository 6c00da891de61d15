import { expect, it } from "vitest";
import { runComparison } from "../src/index.js";
import { openShop } from "./shop.js";

const shop = openShop({ ownCache: false });
const BLAST = [
  { kind: "impact", target: "LedgerService", file: "src/ledger.ts" },
  { kind: "trace", from: "TellerController.pay", to: "VaultStore.put" },
  { kind: "changes", base: "HEAD~1" },
];
const options = {
  repo: shop.repo,
  blast: shop.jsonl("live-blast.jsonl", BLAST),
  cases: shop.jsonl("live-cases.jsonl", [{ kind: "code", q: "VaultStore", expect: "src/vault.ts" }]),
};
const RIGHT = { impact: { failed: 0, recall_mean: 1, precision_mean: 1 }, trace: { hit: 1 } };

it("scores three real tools, and reports a degraded search without scoring it", async () => {
  const { tools } = await runComparison({ ...options, tools: ["codegraph", "graphify", "gitnexus"], baseline: false });
  for (const { summary, index, left_behind } of Object.values(tools)) {
    expect(summary).toMatchObject(RIGHT);
    expect([index.status, index.size_bytes > 0, left_behind.processes]).toEqual(["indexed", true, []]);
  }
  expect([tools.codegraph, tools.graphify].map(({ summary }) => summary.retrieval.strict)).toEqual([1, 1]);
  expect(tools.codegraph.summary.changes).toMatchObject({ state: "unsupported", symbols_found: null });
  expect(tools.gitnexus.summary).toMatchObject({
    changes: { symbols_found: 1, symbols_want: 1 },
    retrieval: { state: "degraded", strict: null },
  });
});

it("asks over MCP where a tool has a server", async () => {
  const { tools } = await runComparison({ ...options, tools: ["codegraph", "ripgrep"], via: "mcp" });
  expect(tools).toMatchObject({ codegraph: { via: "mcp", summary: RIGHT }, ripgrep: { via: "cli" } });
});
