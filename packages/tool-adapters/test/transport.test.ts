import { expect, test } from "vitest";
import { openSession, resolveTool, transportOf } from "../src/index.js";
import { execTool, fixture, IMPACT, sessionWith } from "./support.js";

test("by default CodeGraph is asked over MCP, and each answer says so", async () => {
  const session = await sessionWith("codegraph");
  await session.index();
  const answer = await session.ask(IMPACT);
  expect([session.via, answer.via, answer.invocations[0][0]]).toEqual(["mcp", "mcp", "codegraph_impact"]);
  const { items, invocations } = await session.ask({ kind: "retrieve", text: "hashPassword" });
  expect(invocations[0][0]).toBe("codegraph_search");
  expect(items[0]).toEqual({ file: "src/hash.ts", symbol: "hashPassword", line: 1 });
});

test("a question goes to the transport that has it, unless that is worse, unverified or not the forced one", () => {
  const ask = () => {};
  const mcp = { handlers: { impact: ask, callers: ask, trace: ask }, worseAt: ["callers"] };
  const tool = { verified: { cli: true, mcp: true }, cli: { impact: ask, callers: ask, unused: ask }, mcp };
  const routes = (one, forced) =>
    ["impact", "callers", "trace", "unused"].map((kind) => transportOf(one, forced, kind));
  expect(routes(tool)).toEqual(["mcp", "cli", "mcp", "cli"]);
  expect(routes({ ...tool, verified: { cli: true, mcp: false } })).toEqual(["cli", "cli", "mcp", "cli"]);
  for (const via of ["cli", "mcp"]) expect(routes(tool, via)).toEqual([via, via, via, via]);
});

test.each([
  [undefined, { status: "answered", via: "cli" }, 1],
  ["mcp", { status: "failed", via: "mcp" }, 2],
])("a build whose server does not start, asked via %s, gives %o", async (via, expected, starts) => {
  const tool = await resolveTool(execTool('reply({ status: "answered", items: [{ file: "a.ts" }] })'));
  let started = 0;
  const server = ({ dir }) => {
    started += 1;
    return { file: process.execPath, args: ["-e", "process.exit(1)"], cwd: dir, env: {} };
  };
  const mcp = { server, handlers: { impact: (_, { call }) => call({ name: "impact", arguments: {} }) } };
  const session = await openSession({ ...tool, mcp, verified: { mcp: true } }, { repo: fixture("shop"), via });
  const answers = [await session.ask(IMPACT), await session.ask(IMPACT)];
  await session.close();
  expect(answers).toMatchObject([expected, expected]);
  expect(started).toBe(starts);
});
