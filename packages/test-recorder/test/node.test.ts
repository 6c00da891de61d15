import { mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../../../scripts/workspace.mjs";
import { NODE_SHOP, nodeShop, observed } from "./shop.js";

const vitest = realpathSync(join(root, "node_modules/vitest"));

it("watches node --test and its subprocesses, and leaves nothing behind", async () => {
  const files = nodeShop("mjs", 'import { test } from "node:test";\n', "./cart.mjs");
  const { shop, record, outcomes, expectRan } = await observed(files, { command: [process.execPath, "--test"] });
  expect(outcomes).toEqual(["a passed", "b failed"]);
  expect(record.caveats).toEqual([{ code: "tests_failed", message: expect.stringContaining("b.test.mjs") }]);
  await expectRan(expect, "cart.mjs", NODE_SHOP);
  await expectRan(expect, "child.cjs", { spawned: "a" });
  expect(readdirSync(shop.root).sort()).toEqual(Object.keys(files).sort());
});

it.each([["--pool=forks"], ["--pool=threads --no-isolate --maxWorkers=1"], ["--pool=vmThreads --maxWorkers=1"]])(
  "watches vitest %s through its source maps",
  async (flags) => {
    const { outcomes, expectRan } = await observed(nodeShop("ts", 'import { test } from "vitest";\n'), (shop) => {
      mkdirSync(join(shop.root, "node_modules"));
      symlinkSync(vitest, join(shop.root, "node_modules/vitest"), "junction");
      return { command: [process.execPath, join(vitest, "vitest.mjs"), "run", ...flags.split(" ")] };
    });
    expect(outcomes).toEqual(["a passed", "b failed"]);
    await expectRan(expect, "cart.ts", NODE_SHOP);
    await expectRan(expect, "child.cjs", { spawned: "a" });
  },
);

it.each([
  [["no-such-runner"], "could not start"],
  [[process.execPath, "-e", "0"], "No test ran under pytest"],
  [[process.execPath, "--test", "alone.test.cjs"], "none of the repository's functions"],
  [[process.execPath, "--test", "edits.test.cjs"], "cart.cjs changed while the tests ran"],
  [[], "Give either"],
])("refuses to record %j", async (command, cause) => {
  const files = {
    "cart.cjs": "exports.total = () => 0;\n",
    "alone.test.cjs": 'require("node:test")("a", () => {});',
    "edits.test.cjs": `require("node:test")("a", () => require("node:fs").writeFileSync("cart.cjs", "" + require("./cart.cjs").total()));`,
  };
  await expect(observed(files, { command })).rejects.toThrow(cause);
});
