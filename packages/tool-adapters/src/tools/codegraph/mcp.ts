import type { CommandMaker } from "../../launch.js";
import { excerpt, notDeclaredThere, plainWords, rowsOf, simpleName, textOf, unrecognised } from "../../parsing.js";
import type { Item, QuestionOf, Reply, Target } from "../../question.js";
import type { Channel, McpCall, McpDriver } from "../../tool.js";
import { withFallback } from "../fall-back.js";
import type { CliHandlers } from "./cli.js";
import { isName, readExploration, readFlow } from "./explore.js";
import { aboutTarget, type Definition, dependentsOf, UNKNOWN_SYMBOL } from "./target.js";

/** The most that the server accepts. */
const CALLER_LIMIT = 100;
const CUT = /^(\.\.\. \(output truncated|> Showing \d+ of|- … \+\d+ more)/m;
const ELSEWHERE = /^> \*\*Note:\*\* no definition of /m;

export function mcpDriver(command: CommandMaker, cli: CliHandlers): McpDriver {
  const prose = (text: string): McpCall => ({ name: "codegraph_explore", arguments: { query: plainWords(text) } });
  return {
    server: (workspace) => command(workspace, ["serve", "--mcp"]),
    handlerEnv: { CODEGRAPH_MCP_TOOLS: "explore,search,impact,callers" },
    dedupEnv: { CODEGRAPH_EXPLORE_DEDUP: "1" },
    prose,
    worseAt: ["tests"],
    handlers: {
      async retrieve({ text }, { call }) {
        const query = plainWords(text).trim();
        if (!isName(query)) return readExploration(textOf(await call(prose(text))));
        return readSearchText(textOf(await call({ name: "codegraph_search", arguments: { query, limit: 10 } })));
      },
      trace: async (question, { call }) =>
        readFlow(textOf(await call(prose(`${question.from} ${question.to}`))), question),
      impact: withFallback(impact, cli.impact, fallsShort),
      callers: withFallback(callers, cli.callers, fallsShort),
      // The server has no `affected`.
      tests: cli.tests,
    },
  };
}

async function impact(question: QuestionOf<"impact">, { call }: Channel): Promise<Reply> {
  const { symbol, file, depth } = question;
  return readImpactText(textOf(await call({ name: "codegraph_impact", arguments: { symbol, file, depth } })), question);
}

async function callers(question: QuestionOf<"callers">, { call }: Channel): Promise<Reply> {
  const { symbol, file } = question;
  const result = await call({ name: "codegraph_callers", arguments: { symbol, file, limit: CALLER_LIMIT } });
  return readCallersText(textOf(result), question);
}

/** The server cuts a reply at 15,000 characters, and looks for `Owner.name` only among its 50 best search hits. */
function fallsShort({ status, truncated }: Reply, { symbol }: Target): boolean {
  return truncated === true || (status !== "answered" && simpleName(symbol) !== symbol);
}

/** Each hit is a `**name** (kind)` row, followed by a `FILE:line` row. */
export function readSearchText(text: string): Reply {
  if (!/^(\*\*Search Results |No results found for )/m.test(text)) throw unrecognised(text);
  const rows = rowsOf(text);
  const items = rows.flatMap((row, at): Item[] => {
    const [, symbol, kind] = /^\*\*(.+)\*\* \((\w+)\)$/.exec(row) ?? [];
    const [, file, line] = /^(.+):(\d+)$/.exec(rows[at + 1] ?? "") ?? [];
    if (symbol === undefined || file === undefined) return [];
    return [kind === "file" || kind === "import" ? { file } : { file, symbol, line: Number(line) }];
  });
  return { status: "answered", items };
}

/** Each file is a `**FILE:**` row, followed by one row of `name:line` entries. */
export function readImpactText(text: string, question: QuestionOf<"impact">): Reply {
  const miss = missIn(text, question);
  if (miss) return miss;
  if (!/^\*\*Impact/m.test(text)) throw unrecognised(text);
  const affected: Item[] = [];
  // Not `rowsOf`: the row of a file with hundreds of affected symbols is rightly long.
  const own = sectionsAbout(question, text, /^\*\*Impact: "(.*) \((.+?)(?::\d+)?\)" affects /);
  const rows = own.split("\n");
  for (const [at, row] of rows.entries()) {
    const file = /^\*\*(.+):\*\*$/.exec(row)?.[1];
    if (file === undefined) continue;
    for (const entry of (rows[at + 1] ?? "").split(", ")) {
      const [, symbol, line] = /^(.+):(\d+)$/.exec(entry) ?? [];
      const isFile = symbol === undefined || `/${file}`.endsWith(`/${symbol}`);
      affected.push(isFile ? { file } : { file, symbol, line: Number(line) });
    }
  }
  return { ...dependentsOf(question, affected), truncated: CUT.test(own) };
}

export function readCallersText(text: string, question: QuestionOf<"callers">): Reply {
  const miss = missIn(text, question);
  if (miss) return miss;
  if (!/^(\*\*Callers of |No callers found for )/m.test(text)) throw unrecognised(text);
  const own = sectionsAbout(question, text, /^\*\*(.+)\*\* \(\w+\) — (.+?)(?::\d+)?$/);
  const items = rowsOf(own).flatMap((row): Item[] => {
    const [, symbol, kind, file, line] = /^- (.+?) \((\w+)\) - (.+?):(\d+)(?: — .*)?$/.exec(row) ?? [];
    if (file === undefined) return [];
    return [kind === "file" ? { file } : { file, symbol, line: Number(line) }];
  });
  return { status: "answered", items, truncated: CUT.test(own) || items.length >= CALLER_LIMIT };
}

/** Where several definitions match, each gets a section. `heading` captures its qualified name and its file. */
function sectionsAbout(target: Target, text: string, heading: RegExp): string {
  const sections: { definition: Definition; rows: string[] }[] = [];
  for (const row of text.split("\n")) {
    const [, qualifiedName, filePath] = heading.exec(row.slice(0, 1024)) ?? [];
    if (filePath !== undefined) sections.push({ definition: { filePath, qualifiedName }, rows: [] });
    sections.at(-1)?.rows.push(row);
  }
  if (sections.length === 0) return text;
  // The target's own section may be one that the cut took away.
  const cut = /^\.\.\. \(output truncated.*/m.exec(text) ?? [];
  return [...aboutTarget(sections, target).flatMap(({ rows }) => rows), ...cut].join("\n");
}

function missIn(text: string, target: { symbol: string; file: string }): Reply | undefined {
  if (UNKNOWN_SYMBOL.test(excerpt(text))) return { status: "not_found", message: excerpt(text) };
  return ELSEWHERE.test(text) ? notDeclaredThere(target) : undefined;
}
