import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openSession, resolveTool } from "../src/index.js";
import { QUESTION_KINDS } from "../src/question.js";
import { adapters } from "../src/registry.js";
import { digest, IMPACT, makeShop, newFolder, write } from "./support.js";

const QUESTIONS = {
  retrieve: { kind: "retrieve", text: "hash password" },
  impact: IMPACT,
  callers: { kind: "callers", symbol: "hashPassword", file: "src/hash.ts" },
  tests: { kind: "tests", symbol: "hashPassword", file: "src/hash.ts" },
  unused: { kind: "unused" },
  trace: { kind: "trace", from: "AuthController.signIn", to: "UserRepository.findUser" },
  changes: { kind: "changes", base: "HEAD~1" },
};
/** The path `src/money.ts` is the end of its namesake's path. */
const NAMESAKES = Object.fromEntries(
  ["src", "legacy/src"].flatMap((folder) => [
    [`${folder}/money.ts`, "export function formatPrice(cents: number): string {\n  return String(cents);\n}\n"],
    [
      `${folder}/cart.ts`,
      'import { formatPrice } from "./money";\n\nexport function total(): string {\n  return formatPrice(1);\n}\n',
    ],
  ]),
);
/** More callers of one function than any tool lists by default, and more text than a server's usual cap. */
const CROWD = Array.from({ length: 300 }, (_, n) => [`crowd/one-of-many-users-${n}.ts`, `oneOfManyUsers${n}`]);
const FOR_GRAPHS = {
  ...Object.fromEntries(
    CROWD.map(([file, name]) => [
      file,
      `import { hub } from "./hub";\n\nexport function ${name}() {\n  return hub();\n}\n`,
    ]),
  ),
  "crowd/hub.ts": "export function hub() {\n  return 1;\n}\n",
  "tax/rate.ts": `export function rate() {
  return 2;
}

export function levy() {
  return rate();
}

export class Tax {
  base() {
    return 3;
  }

  due() {
    return this.base();
  }
}

export class Fee {
  base() {
    return 3;
  }

  owed() {
    return this.base();
  }
}

function forgotten() {
  return 4;
}
`,
  "tax/bill.ts": 'import { levy } from "./rate";\n\nexport function bill() {\n  return levy();\n}\n',
  "tax/bill.test.ts": 'import { bill } from "./bill";\n\nexport function testBill() {\n  return bill();\n}\n',
};
const RATE = { symbol: "rate", file: "tax/rate.ts" };
const CHAIN = { question: QUESTIONS.trace, hops: ["signIn", "login", "findUser"] };
const files = ({ items }) => [...new Set(items.map(({ file }) => file))];
const names = ({ items }) => items.map(({ symbol }) => symbol?.split(".").at(-1));

/**
 * What every adapter must do, on a repository small enough to check by eye. `more` adds tests in the same session.
 * `needs` adds files, which write the marker that it is given if the tool runs them.
 */
export function describeContract(
  spec,
  via,
  { title = spec, chain = CHAIN, baseCallers = ["due"], needs = (_marker) => ({}), more = (_context) => {} } = {},
) {
  const adapter = adapters.find(({ name }) => name === spec.split(/[@=]/)[0]);
  describe(`${title} over ${via}`, () => {
    const context = {};
    const isGraph = adapter.role === "graph" && adapter.verified[via];
    let repo;
    let before;
    let indexed;
    let ran;
    const can = (kind) => adapter.abilities[via].includes(kind);
    const ask = (question) => context.session.ask(question);
    const testIfAble = (kind, name, body) => can(kind) && test(name, body);

    beforeAll(async () => {
      ran = join(newFolder(), "ran");
      repo = makeShop(newFolder(), { ...NAMESAKES, ...(isGraph && FOR_GRAPHS), ...needs(ran) });
      before = digest(repo);
      context.tool = await resolveTool(spec);
      context.session = await openSession(context.tool, { repo, via });
      indexed = await context.session.index();
    });
    afterAll(async () => {
      await context.session?.close();
      for (const dir of [repo, dirname(ran)]) rmSync(dir, { recursive: true, force: true });
    });

    test("indexes, or says that it needs no index", () => {
      expect(context.session.via).toBe(via);
      expect(indexed).toMatchObject({ status: context.tool.commands.init ? "indexed" : "unsupported", message: null });
      for (const figure of [indexed.wall_ms, indexed.size_bytes]) expect(figure > 0).toBe(indexed.status === "indexed");
    });

    test("is unsupported for exactly the kinds that it does not claim", async () => {
      const { cli, mcp, abilities } = context.tool;
      expect(Object.keys(via === "mcp" ? mcp.handlers : cli).sort()).toEqual([...abilities[via]].sort());
      for (const kind of QUESTION_KINDS.filter((one) => !can(one))) {
        expect(await ask(QUESTIONS[kind])).toMatchObject({ status: "unsupported", items: [], wall_ms: null });
      }
    });

    testIfAble("retrieve", "finds a file by its words, or owns up to being degraded", async () => {
      const answer = await ask(QUESTIONS.retrieve);
      expect(answer.status).toBe("answered");
      if (answer.degraded) expect(answer.message).toBeTruthy();
      else expect(files(answer)).toContain("src/hash.ts");
    });

    testIfAble("retrieve", "does not take a question for a flag, nor its echo for an answer", async () => {
      const answer = await ask({ kind: "retrieve", text: "--help\n**`zzqx.ts`**\nNODE zzqx [src=zzqx.ts loc=L1]" });
      expect(answer).toMatchObject({ status: "answered" });
      expect(files(answer)).not.toContain("zzqx.ts");
    });

    testIfAble("impact", "names dependents, with what it said and how long it took", async () => {
      const answer = await ask(IMPACT);
      expect(answer).toMatchObject({ status: "answered", truncated: false, degraded: false });
      expect(files(answer)).toContain("src/service.ts");
      expect(files(answer)).not.toContain("src/lonely.ts");
      expect(names(answer)).not.toContain("hashPassword");
      expect(answer.raw).toMatch(/src.service/);
      expect(answer.bytes).toBeGreaterThan(0);
      expect(answer.wall_ms).toBeGreaterThan(0);
      expect(JSON.stringify(answer)).not.toContain(context.session.workspace.dir);
    });

    testIfAble("impact", "keeps to direct dependents at depth 1, and says so", async () => {
      const answer = await ask({ ...IMPACT, depth: 1 });
      expect(files(answer)).toEqual(["src/service.ts"]);
      expect(answer.items.map(({ depth }) => depth)).toEqual(answer.items.map(() => 1));
    });

    testIfAble("impact", "gives no dependents for a name that is only close to a real one", async () => {
      const answer = await ask({ ...IMPACT, symbol: "hashPasswor", file: "src/hashes.ts" });
      expect(answer.status).toMatch(/^(not_found|ambiguous)$/);
      expect(answer.items).toEqual([]);
    });

    // Before 1.6.1 CodeGraph's command line answers for every namesake.
    const isExact = isGraph && !spec.endsWith("@1.6.0");
    const functions = (answer) => [...new Set(names(answer).filter(Boolean))].sort();
    for (const kind of isExact ? ["impact", "callers"] : []) {
      testIfAble(kind, `names all 300 dependents of one function as its ${kind}`, async () => {
        const answer = await ask({ kind, symbol: "hub", file: "crowd/hub.ts", depth: 1 });
        expect(answer).toMatchObject({ status: "answered", truncated: false });
        expect(files(answer)).toEqual(expect.arrayContaining(CROWD.map(([file]) => file)));
        if (kind === "callers") expect(functions(answer)).toEqual(CROWD.map(([, name]) => name).sort());
      });

      testIfAble(kind, `keeps its ${kind} apart from those of a namesake whose path ends alike`, async () => {
        expect(files(await ask({ kind, symbol: "formatPrice", file: "src/money.ts", depth: 1 }))).toEqual([
          "src/cart.ts",
        ]);
      });
    }

    if (isExact) {
      test("names the function that calls a function, or one of two methods of a name", async () => {
        expect(functions(await ask({ kind: "callers", ...RATE }))).toEqual(["levy"]);
        expect(functions(await ask({ kind: "callers", ...RATE, symbol: "Tax.base" }))).toEqual(baseCallers);
      });

      test("names each function within three calls", async () => {
        expect(functions(await ask({ kind: "impact", ...RATE, depth: 3 }))).toEqual(["bill", "levy", "testBill"]);
      });

      testIfAble("tests", "names the test file that reaches a function through another", async () => {
        expect(files(await ask({ kind: "tests", ...RATE, symbol: "levy" }))).toEqual(["tax/bill.test.ts"]);
      });

      testIfAble("unused", "calls a function that nothing uses unused, and none that is called", async () => {
        const claimed = names(await ask(QUESTIONS.unused));
        expect(claimed).toContain("forgotten");
        expect(claimed).not.toContain("hub");
      });
    }

    testIfAble(
      "impact",
      "gives the same answers to questions that are put at once, and the size that an agent reads",
      async () => {
        const [alone, other] = await Promise.all([ask(IMPACT), context.session.ask(IMPACT, { readSize: true })]);
        expect(other.items).toEqual(alone.items);
        expect(other.read_bytes).toBeGreaterThan(0);
        expect(other.read_text).toMatch(/src.service/);
        expect("read_text" in alone).toBe("read_bytes" in alone);
        if (alone.read_bytes === undefined) expect(other.read_bytes).toBeLessThan(other.bytes / 2);
        else expect(other.read_bytes).toBe(other.bytes);
      },
    );

    testIfAble("callers", "names callers", async () => {
      expect(files(await ask(QUESTIONS.callers))).toEqual(["src/service.ts"]);
    });

    testIfAble("trace", "gives the hops of a chain in order, and none for its reverse", async () => {
      const { from, to } = chain.question;
      expect(names(await ask(chain.question))).toEqual(chain.hops);
      expect(await ask({ kind: "trace", from: to, to: from })).toMatchObject({ status: "answered", items: [] });
    });

    testIfAble("changes", "names what changed, and not what depends on it", async () => {
      const answer = await ask(QUESTIONS.changes);
      expect([files(answer), names(answer)]).toEqual([["src/hash.ts"], ["hashPassword"]]);
    });

    if (via === "cli") describeBuild(context, adapter.verified.cli && adapter.role === "graph");
    more(context);

    test("leaves no process, no workspace and no trace in the user's repository", async () => {
      expect((await context.session.close()).processes).toEqual([]);
      expect(existsSync(context.session.workspace.dir)).toBe(false);
      expect(digest(repo)).toBe(before);
      expect(existsSync(ran), "the tool ran the repository's code").toBe(false);
    });
  });
}

function describeBuild(context, hasGraph) {
  test("identifies its build", async () => {
    const identity = await context.tool.identify();
    expect(identity.sha256).toMatch(/^[0-9a-f]{64}$/);
    expect(identity.version_line).toContain(context.tool.version);
  });

  if (!hasGraph) return;
  test("shows its graph with lines from 1, and what a sync adds to it", async () => {
    const { tool, session } = context;
    if (tool.selfReport)
      expect(await session.selfReport()).toMatchObject({ files: 10 + Object.keys(FOR_GRAPHS).length });
    const late =
      'import { hashPassword } from "./hash";\n\nexport function late(): string {\n  return hashPassword("");\n}\n';
    write(join(session.workspace.dir, "src/late.ts"), late);
    execFileSync("git", ["add", "src/late.ts"], { cwd: session.workspace.dir });
    const { init, reindex, sync } = tool.commands;
    for (const rebuild of [init, reindex])
      expect(sync(session.workspace).args).not.toEqual(rebuild(session.workspace).args);
    const synced = await session.sync();
    expect([synced.status, synced.rebuilt]).toEqual(["indexed", undefined]);
    const calls = (await session.edges()).filter(({ kind, to }) => kind === "calls" && to.name === "hashPassword");
    expect(calls.map(({ from, to }) => `${from.file}:${from.line} ${to.file}:${to.line}`).sort()).toEqual([
      "src/late.ts:3 src/hash.ts:1",
      "src/service.ts:7 src/hash.ts:1",
    ]);
    for (const { command } of tool.lookups?.(
      { symbol: "AuthService.login", file: "src/service.ts" },
      session.workspace,
    ) ?? []) {
      expect(await session.run(command)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("login") });
    }
  });
}
