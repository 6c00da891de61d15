import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeContract } from "./contract.js";

describeContract("gitnexus", "mcp", {
  needs: () => ({ ".gitnexusrc": '{"analyze": {"embeddings": true, "workers": "1"}}' }),
  more(context) {
    test("is not told by the repository to fetch a model", () => {
      const settings = readFileSync(join(context.session.workspace.dir, ".gitnexusrc"), "utf8");
      expect(JSON.parse(settings)).toEqual({ analyze: { workers: "1" } });
    });
  },
});
describeContract("gitnexus", "cli", {
  more(context) {
    test("is flagged as degraded without its search extension", async ({ skip }) => {
      if (process.env.GITNEXUS_LBUG_EXTENSION_INSTALL === "auto") return skip();
      const answer = await context.session.ask({ kind: "retrieve", text: "hashPassword" });
      expect(answer).toMatchObject({ items: [], degraded: true, message: expect.stringContaining("FTS") });
    });

    test("takes a qualified name for impact and for callers", async () => {
      const target = { symbol: "AuthService.login", file: "src/service.ts" };
      const { items } = await context.session.ask({ kind: "impact", ...target, depth: 1 });
      expect(items).toEqual([{ file: "src/controller.ts", symbol: "AuthController.signIn", depth: 1 }]);
      expect((await context.session.ask({ kind: "callers", ...target })).items).toEqual(items);
    });
  },
});
