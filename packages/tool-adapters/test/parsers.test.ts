import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readReply } from "../src/custom/protocol.js";
import { ANSWER_STATUSES } from "../src/question.js";
import * as reviewGraph from "../src/tools/code-review-graph/handlers.js";
import * as codegraphCli from "../src/tools/codegraph/cli.js";
import { readExploration, readFlow } from "../src/tools/codegraph/explore.js";
import { readCallersText, readImpactText, readSearchText } from "../src/tools/codegraph/mcp.js";
import { readChanges, readChangesText } from "../src/tools/gitnexus/changes.js";
import { parseEdges } from "../src/tools/gitnexus/graph.js";
import * as gitnexus from "../src/tools/gitnexus/replies.js";
import * as graphify from "../src/tools/graphify/replies.js";
import * as optave from "../src/tools/optave/handlers.js";
import * as repowise from "../src/tools/repowise/handlers.js";
import { readCounts } from "../src/tools/ripgrep/search.js";
import { readReferences } from "../src/tools/serena/handlers.js";
import { mcpRequests } from "../src/tools/zerograph/mcp.js";

const impact = { kind: "impact", symbol: "save", file: "a.ts", depth: 3 };
const trace = { kind: "trace", from: "A.start", to: "B.end" };
const json = JSON.stringify;
const output = (stdout) => ({ stdout, stderr: "", exitCode: 0 });
const zerograph =
  (job, ...args) =>
  (text) =>
    mcpRequests[job](...args, { call: async () => ({ text, isError: false }) });
const node = (name, filePath) => ({ name, kind: "function", filePath, startLine: 2 });

const reviewed = (id, kind = "Function") => ({ kind, name: "x", qualified_name: id, file_path: id.split("::")[0] });
const placed = (name, file) => ({ name, file, line: 1 });

const EXPLORED = `**Flow (call path among the symbols you queried)**

1. start (a.ts:1)
   ↓ calls
2. middle (m.ts:4)
   ↓ calls
3. end (b.ts:9)

**Exploration: echoed.ts**

- \`other\` (radius.ts:2) — 1 caller

**\`a.ts\`** — start(method), used(calls), a.ts(file), +3 more

\`\`\`typescript
1\timport "./excerpt.ts";
**\`excerpt.ts\`** — fake(method)
\`\`\`

**Not shown above — explore these names for their source**

- far.ts: distant:12
- ... and 4 more files
`;

/** Per parser: output in the tool's real shapes, and the `file:symbol` items or the status that it must give. */
const PARSERS = {
  "codegraph explore": [
    readExploration,
    [EXPLORED, ["a.ts:start", "far.ts:distant"]],
    ['No relevant code found for "a.ts"', []],
  ],
  "codegraph flow": [
    (text) => readFlow(text, trace),
    [EXPLORED, ["a.ts:start", "m.ts:middle", "b.ts:end"]],
    [EXPLORED.replace("3. end", "3. elsewhere"), []],
  ],
  "codegraph impact": [
    (text) => codegraphCli.readImpact(text, impact),
    [json({ affected: [node("save", "a.ts"), node("save", "wrapper.ts")] }), ["wrapper.ts:save"]],
    [json({ affected: [node("saveAll", "a.ts"), node("use", "b.ts")] }), "ambiguous"],
    [json({ affected: [node("save", "namesake.ts"), node("use", "b.ts")] }), "not_found"],
    [json({ affected: [node("save", "a.ts")], filteredOut: true }), "not_found"],
    ['\x1b[34mℹ\x1b[0m Symbol "save" not found — did you mean: saveAll?', "not_found"],
    [
      json({
        affected: [],
        definitions: ["old/a.ts", "a.ts"].map((file) => ({
          definition: node("save", file),
          affected: [node("save", file), node("use", `${file}x`)],
        })),
      }),
      ["a.tsx:use"],
    ],
  ],
  "codegraph callers": [
    (text) => codegraphCli.readCallers(text, impact),
    [json({ callers: [node("use", "b.ts")] }), ["b.ts:use"]],
    [
      json({
        callers: [],
        definitions: ["old/a.ts", "a.ts"].map((file) => ({
          definition: node("save", file),
          callers: [node("use", `${file}x`)],
        })),
      }),
      ["a.tsx:use"],
    ],
  ],
  "codegraph search over MCP": [
    readSearchText,
    [
      "**Search Results (2 found)**\n\n**save** (method)\na.ts:3\n`(): void`\n\n**b.ts** (file)\nb.ts:1\n",
      ["a.ts:save", "b.ts:"],
    ],
    ['No results found for "save"', []],
  ],
  "codegraph impact over MCP": [
    (text) => readImpactText(text, impact),
    ['**Impact: "save" affects 2 symbols**\n\n**a.ts:**\nsave:1, save:9\n', ["a.ts:save"]],
    [
      '**Impact: "save" affects 3 symbols**\n\n**a.ts:**\nsave:1\n\n**x/b.ts:**\nuse:7, b.ts:1\n',
      ["x/b.ts:use", "x/b.ts:"],
    ],
    ['**Impact of save**\n\n**c.ts:**\nsave:1\n\n> **Note:** no definition of "save" matches file "a.ts"', "not_found"],
  ],
  "codegraph callers over MCP": [
    (text) => readCallersText(text, impact),
    [
      "**Callers of save — 2 distinct definitions**\n\n**A::save** (method) — a.ts:9\n- other (method) - b.ts:1\n\n**save** (function) — a.ts:1\n- use (method) - b.ts:7",
      ["b.ts:use"],
    ],
    [
      "**Callers of save (2 found)**\n\n- use (method) - b.ts:7\n- c.ts (file) - c.ts:1 — via import",
      ["b.ts:use", "c.ts:"],
    ],
    ['No callers found for "save"\n\n> **Note:** Aggregated results: function at a.ts:5, function at d.ts:1', []],
  ],
  "gitnexus search": [
    gitnexus.readSearch,
    [json({ process_symbols: [node("one", "a.ts")], definitions: [node("b.ts", "b.ts")] }), ["a.ts:one", "b.ts:"]],
  ],
  "gitnexus impact": [
    gitnexus.readImpact,
    [
      json({
        impactedCount: 1,
        byDepth: { 1: [{ ...node("use", "b.ts"), id: "Method:b.ts:B.use#1", depth: 1, relationType: "CALLS" }] },
      }),
      ["b.ts:B.use"],
    ],
    [json({ status: "ambiguous", message: "Found 2", candidates: [{ uid: "x", filePath: "b.ts" }] }), "ambiguous"],
    [json({ error: "Target 'save' not found" }), "not_found"],
    [json({ error: "Repository not found" }), "failed"],
  ],
  "gitnexus trace": [
    gitnexus.readTrace,
    [json({ status: "ok", hops: [node("start", "a.ts"), node("end", "b.ts")] }), ["a.ts:start", "b.ts:end"]],
    [json({ status: "no_path", furthest: node("end", "b.ts") }), []],
  ],
  "gitnexus changes": [
    readChangesText,
    [
      "Changes: 1 files, 1 symbols\n\nChanged symbols:\n  Function save → a.ts\n\nAffected execution flows:\n  • Use → Save",
      ["a.ts:save"],
    ],
    ["No changes detected.", []],
  ],
  "gitnexus changes over MCP": [readChanges, [json({ changed_symbols: [node("save", "a.ts")] }), ["a.ts:save"]]],
  "graphify query": [
    graphify.readQuery,
    [
      "Start: ['echo.ts']\n\nNODE .save() [src=my dir/a.ts loc=L3 community=x]\nNODE Ext [src= loc= community=x]\nEDGE a --calls--> b at=e.ts:L1",
      ["my dir/a.ts:save"],
    ],
  ],
  "graphify dependents": [
    (text) => graphify.readDependents(text, "save"),
    ["Affected nodes for .save()\nDepth: 3\n- .use() [calls] b.ts:L8\n- c.ts [imports] c.ts:L2", ["b.ts:use", "c.ts:"]],
    ["Affected nodes for Save\n- .use() [calls] b.ts:L8", "ambiguous"],
    ["Ambiguous: 'save' matches 2 nodes in different files.\n  b.ts\n    id: b_save", "ambiguous"],
  ],
  "graphify path": [
    (text) => graphify.readPath(text, trace),
    [
      "Shortest path (2 hops):\n  .start() <--method [EXTRACTED]-- A --calls [INFERRED 0.85]--> .end()",
      [":start", ":A", ":end"],
    ],
    ["Shortest path (1 hops):\n  .start() --calls [EXTRACTED]--> .endless()", "ambiguous"],
    ["No directed path found between 'A.start' and 'B.end'.", []],
  ],
  "zerograph ask over MCP": [
    zerograph("ask", "words"),
    ["d.md:8  FR-1  A headline\n  └ e.md:1  FR-2  Its parent\na.ts:3  save", ["d.md:FR-1", "a.ts:save", "e.md:FR-2"]],
  ],
  "zerograph impact over MCP": [
    zerograph("impact", "save", 3),
    [
      "sym:a.ts::save  a.ts:1\nd=1  will break (1)\n  sym:b.ts::B.use  b.ts:7  Calls → sym:a.ts::save\nrisk: LOW",
      ["b.ts:B.use"],
    ],
  ],
  "zerograph changes over MCP": [
    zerograph("changes", "main"),
    ["changed: 0 symbols in 1 file\n  file:a.sql  not indexed", ["a.sql:"]],
  ],
  "code-review-graph search": [
    reviewGraph.readSearch,
    [
      json({ status: "ok", summary: "", results: [reviewed("a.ts::A.save"), reviewed("b.ts", "File")] }),
      ["a.ts:A.save", "b.ts:"],
    ],
  ],
  "code-review-graph changes": [
    reviewGraph.readChanges,
    [json({ changed_functions: [reviewed("a.ts::save")] }), ["a.ts:save"]],
  ],
  "optave impact": [
    (text) => optave.readImpact(text, impact),
    [
      json({
        results: [
          ["save", "old/a.ts"],
          ["saveAll", "a.ts"],
          ["save", "a.ts"],
        ].map((at, n) => ({ ...placed(...at), levels: { 1: [placed(`use${n}`, "b.ts")] } })),
      }),
      ["b.ts:use2"],
    ],
    [json({ results: [{ ...placed("saveAll", "a.ts"), levels: {} }] }), "not_found"],
  ],
  "optave uses": [
    (text) => optave.readUses(text, { ...impact, symbol: "A.save" }),
    [json({ results: [{ ...placed("save", "a.ts"), uses: [placed("b.ts", "b.ts")] }] }), ["b.ts:"]],
    [json({ results: [{ ...placed("Other.save", "a.ts"), uses: [] }] }), "not_found"],
  ],
  "optave path": [
    (text) => optave.readPath(text, trace),
    [
      json({ found: false, fromCandidates: [placed("A.start", "a.ts")], toCandidates: [placed("endless", "b.ts")] }),
      "ambiguous",
    ],
  ],
  "repowise impact": [
    (text) => repowise.handlersOver({ context: async () => text }).impact({ ...impact, depth: 1 }, {}),
    [
      json({
        targets: {
          "a.ts::save": {
            type: "symbol",
            docs: { file_path: "a.ts", used_by: ["table.ts"] },
            callers: [{ symbol_id: "b.ts::run", file: "b.ts" }],
          },
        },
      }),
      ["b.ts:run", "table.ts:"],
    ],
  ],
  "repowise search": [
    repowise.readSearch,
    [
      json({ results: [{ symbol_id: "a.ts::A::save" }, { path: "src", page_type: "module_page" }, { path: "b.ts" }] }),
      ["a.ts:A.save", "b.ts:"],
    ],
  ],
  ripgrep: [
    (text) => ({ status: "answered", items: [...readCounts(output(text)).keys()].map((file) => ({ file })) }),
    ["./a:1.ts\x002\n./new\nline.ts\x001\n", ["a:1.ts:", "new\nline.ts:"]],
  ],
  exec: [
    (text) => readReply(output(text)),
    [json({ status: "answered", items: [{ file: "a.ts", symbol: "save" }] }), ["a.ts:save"]],
    [json({ status: "answered", items: [], error: "no index" }), "failed"],
  ],
};

describe.each(Object.entries(PARSERS))("%s", (_, [parse, ...samples]) => {
  test("reads the tool's shapes", async () => {
    for (const [text, expected] of samples) {
      const { status, items } = await parse(text);
      const named = items?.map(({ file, symbol, id }) => `${file}:${symbol ?? id ?? ""}`);
      expect(status === "answered" ? named : status).toEqual(expected);
    }
  });

  test("refuses rubbish", async () => {
    const rubbish = fc.oneof(fc.string({ unit: "binary" }), fc.json({ maxDepth: 2 }), fc.lorem());
    const refused = fc.asyncProperty(rubbish, async (text) => {
      await expect(async () => parse(text)).rejects.toThrow(/^Unrecognised|printed nothing/);
    });
    await fc.assert(refused, { seed: 1, numRuns: 60, examples: [[""], ["{}"], ["null"], ["Segmentation fault"]] });
  });

  test("gives a well-formed reply or a plain refusal for damaged output", async () => {
    const damage = fc.tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(20), fc.string({ maxLength: 3 }));
    const survives = fc.asyncProperty(damage, async ([[text], where, cut, added]) => {
      const at = where % text.length;
      const damaged = text.slice(0, at) + added + text.slice(at + cut);
      const reply = await (async () => parse(damaged))().catch((error) => error);
      if (reply instanceof Error) return void expect(reply.message).toMatch(/^Unrecognised|printed nothing/);
      expect(ANSWER_STATUSES).toContain(reply.status);
      for (const { file, line = 0 } of reply.items ?? [])
        expect([typeof file, Number.isFinite(line)]).toEqual(["string", true]);
    });
    await fc.assert(survives, { seed: 2, numRuns: 150 });
  });
});

test("a list that was cut is flagged", () => {
  const replies = [
    readExploration(`${EXPLORED}\n... (output truncated to budget)`),
    codegraphCli.readCallers(json({ callers: [], truncated: true }), impact),
    readCallersText("**Callers of save (1 found)**\n\n> Showing 1 of 2 callers", impact),
    gitnexus.readImpact(json({ impactedCount: 5, byDepth: {} })),
    readChangesText("Changes: 1 files, 16 symbols\nChanged symbols:\n  Function save → a.ts\n... and 1 more"),
    reviewGraph.readChanges(json({ changed_functions: [], changed_functions_total: 201 })),
    graphify.readQuery("[!] TRUNCATED: showing 1 of 9\nNODE a [src=a.ts loc=L1]"),
  ];
  expect(replies.map(({ truncated }) => truncated)).toEqual(replies.map(() => true));
});

test("a GitNexus edge keeps a name with a bar in it, and a table with a row missing is refused", () => {
  const row = ["CALLS", "", "Method:a", "operator |", "a.cs", "4", "6", "Class:b", "B", "b.cs", "0", ""].join("\u241f");
  const table = { markdown: `| edge |\n| --- |\n| ${row} |`, row_count: 1 };
  expect(parseEdges(json(table))).toMatchObject([
    {
      kind: "instantiates",
      from: { name: "operator |", line: 5, end_line: 7 },
      to: { file: "b.cs", line: 1, end_line: null },
    },
  ]);
  expect(parseEdges(json(table))[0].synthesized).toBeUndefined();
  const guessed = { ...table, markdown: table.markdown.replace("CALLS\u241f", "$&property-dispatch") };
  expect(parseEdges(json(guessed))[0].synthesized).toBe(true);
  expect(() => parseEdges(json({ ...table, row_count: 2 }))).toThrow("Unrecognised");
});

test("a use that Serena credits to a local variable is followed from the function around it", () => {
  const uses = { File: [{ name_path: "b" }], Variable: [{ name_path: "Cart/save/total" }] };
  expect(readReferences(json({ "b.py": uses })).found).toEqual([
    { item: { file: "b.py" } },
    { item: { file: "b.py", symbol: "Cart.save" }, id: "b.py\0Cart/save" },
  ]);
});
