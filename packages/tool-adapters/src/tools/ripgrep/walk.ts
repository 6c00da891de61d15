import { groupBy } from "@plumbline/safe-files";
import type { CommandMaker } from "../../launch.js";
import { simpleName } from "../../parsing.js";
import type { Item, Target } from "../../question.js";
import type { Channel, Reading } from "../../tool.js";
import { MAX_FOLLOWED } from "../layers.js";
import { isTestFile } from "../test-files.js";
import { Reader } from "./reader.js";
import { type Hit, searchNames } from "./search.js";
import type { Definition, SourceFile } from "./source-file.js";
import { syntaxOf } from "./syntax.js";
import { functionsAround, Names } from "./uses.js";

/** The lines of one search that are read: some 50,000 tokens. */
export const MAX_HITS = 2000;
const CONSTRUCTOR = /^(constructor|__init__|__new__|__construct|initialize|init)$/;
/** The runtime calls these, so a search for the name finds no caller. */
const ENTRY_POINT = /^(main|init|__\w+__)$/;
const TEST = /^(test|Test|Benchmark|Example|Fuzz)/;

/** Every file but the declaring one that holds the name, those with the most hits first, each with its first use. */
export async function filesNaming(command: CommandMaker, target: Target, channel: Channel): Promise<Reading> {
  const name = simpleName(target.symbol);
  const { hits } = await searchNames(command, channel, [name]);
  if (hits.length === 0) return { status: "not_found" };
  const reader = new Reader(channel.workspace.dir);
  const names = new Names(new Map([[name, false]]));
  const items: Item[] = [];
  let left = MAX_HITS;
  for (const [file, own] of byFile(hits)) {
    // Past the limit an agent would look at one line of each file.
    for (const hit of own.slice(0, Math.max(1, left))) reader.see(hit);
    const source = left > 0 && file !== target.file ? await reader.open(file) : undefined;
    const use = source && own.find(({ line }) => names.useAt(source, line) === "use");
    if (file !== target.file) items.push({ file, ...use, depth: 1 });
    left -= own.length;
  }
  return { status: "answered", items, read: reader.text };
}

/**
 * Searches for a name, takes each use to the function around it, and searches for those functions in turn.
 * With `everyFile`, each other file that holds the name itself is an item too, which names no function.
 */
export async function walkCallers(
  command: CommandMaker,
  target: Target,
  { depth: steps, everyFile = false }: { depth: number; everyFile?: boolean },
  channel: Channel,
): Promise<Reading> {
  const reader = new Reader(channel.workspace.dir);
  const syntax = syntaxOf(target.file);
  const name = simpleName(target.symbol);
  const searched = new Set([name]);
  const items = new Map<string, Item>();
  let next = new Map([[name, false]]);
  let truncated = false;
  for (let depth = 1; depth <= steps && next.size > 0; depth += 1) {
    const isWide = everyFile && depth === 1;
    const { hits, isCut } = await searchNames(command, channel, [...next.keys()], isWide ? [] : syntax?.extensions);
    if (depth === 1 && hits.length === 0) return { status: "not_found" };
    if (depth === 1) next.set(name, await isPlainFunction(target, hits, reader));
    const names = new Names(next);
    next = new Map();
    truncated ||= isCut || hits.length > MAX_HITS;
    for (const hit of readable(hits, names)) {
      reader.see(hit);
      const { file, line } = hit;
      const source = syntaxOf(file) === syntax ? await reader.open(file) : undefined;
      // In a language that is not known here, every hit is taken at its word.
      if (!syntax && depth === 1) items.set(`${file}:${line}`, { ...hit, depth });
      if (!source || names.useAt(source, line) !== "use") continue;
      const around = functionsAround(source, line);
      const holder = around.at(-1);
      const key = `${file}:${around[0]?.line ?? [...source.outwards(line)].at(-1)}`;
      if (items.has(key)) continue;
      items.set(key, { ...hit, symbol: holder?.name, depth });
      if (!holder) continue;
      const called = nameToCall(source, file, holder);
      reader.scroll(file, line, holder);
      if (called === undefined || depth === steps || searched.has(called.name)) continue;
      if (next.size === MAX_FOLLOWED) truncated = true;
      else next.set(called.name, !called.isGetter);
      searched.add(called.name);
    }
    if (isWide) for (const item of otherFiles(hits, target, items)) items.set(item.file, item);
  }
  return { status: "answered", items: [...items.values()], truncated, read: reader.text };
}

/** Whether the hits show the target as a function that takes brackets. If not, any use of it counts. */
async function isPlainFunction({ symbol, file }: Target, hits: Hit[], reader: Reader): Promise<boolean> {
  const own = hits.filter((hit) => hit.file === file);
  const source = own.length > 0 ? await reader.open(file) : undefined;
  const definition = own.map((hit) => source?.definitionAt(hit.line)).find((one) => one?.name === simpleName(symbol));
  return definition !== undefined && !definition.isGetter;
}

/** The name to search for next. A constructor is called by the name of its type. */
function nameToCall(source: SourceFile, file: string, holder: Definition): Definition | undefined {
  const type = CONSTRUCTOR.test(holder.name) ? source.typeAround(holder.line) : undefined;
  if (type) return { ...type, isGetter: false };
  return ENTRY_POINT.test(holder.name) || (isTestFile(file) && TEST.test(holder.name)) ? undefined : holder;
}

/** Where there are too many hits, those of the commonest names are left unread, as they say the least. */
function readable(hits: Hit[], names: Names): Hit[] {
  if (hits.length <= MAX_HITS) return hits;
  const byName = groupBy(hits, ({ text }) => names.firstIn(text) ?? "");
  return [...byName.values()]
    .sort((a, b) => a.length - b.length)
    .flat()
    .slice(0, MAX_HITS);
}

function otherFiles(hits: Hit[], target: Target, items: Map<string, Item>): Item[] {
  const named = new Set([target.file, ...[...items.values()].map(({ file }) => file)]);
  return byFile(hits).flatMap(([file]) => (named.has(file) ? [] : [{ file, depth: 1 }]));
}

function byFile(hits: Hit[]): [file: string, hits: Hit[]][] {
  return [...groupBy(hits, ({ file }) => file)].sort(([, a], [, b]) => b.length - a.length);
}
