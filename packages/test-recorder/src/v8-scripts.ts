import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { AnyMap, decodedMappings, type TraceMap } from "@jridgewell/trace-mapping";
import type { ObservedPlace } from "@plumbline/results";
import { decodeText } from "@plumbline/safe-files";

type Locate = (start: number, end: number, name: string) => ObservedPlace | undefined;

const MAP_COMMENT = /^\/\/[#@] sourceMappingURL=(\S+)/;
/** The function that jest puts around a module. */
const JEST_WRAPPER = /^\(\{"Object\.<anonymous>":function\([^)]*\)\{/;

/** Gives the place in the source of a function that V8 ran. It has none if a transform made it up. */
export function scriptPlaces(folder: string): (script: string, ...range: Parameters<Locate>) => ReturnType<Locate> {
  const scripts = new Map<string, Locate>();
  return (script, ...range) => {
    if (!scripts.has(script)) scripts.set(script, locator(JSON.parse(readFileSync(join(folder, script), "utf8"))));
    return scripts.get(script)?.(...range);
  };
}

function locator({ url, text, startColumn }: { url: string; text: string; startColumn: number }): Locate {
  const base = url.startsWith("file:") ? url : pathToFileURL(url).href;
  const wrapper = Math.max(-startColumn, JEST_WRAPPER.exec(text)?.[0].length ?? 0);
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const map = sourceMapOf(text, base);
  // Without a map, the lines of a transformed text would name the wrong functions.
  if (!map && !holdsItsFile(text, base)) return () => undefined;
  const mappings = map && decodedMappings(map);
  return (start, end, name) => {
    const isTopLevel = start < wrapper || (start === 0 && name === "");
    if (isTopLevel || name.startsWith("<") || isExportGetter(text, start, end)) return undefined;
    const line = starts.findLastIndex((offset) => offset <= start);
    if (!map) return { file: fileURLToPath(base), line: line + 1, sort: "function", name };
    const shift = line === 0 ? wrapper : (starts[line] as number);
    const inside = mappings?.[line]?.filter(([column]) => column >= start - shift && column < end - shift);
    const [, source, original] = inside?.find(({ length }) => length > 1) ?? [];
    const file = map.resolvedSources[source ?? -1];
    if (original === undefined || !file?.startsWith("file:")) return undefined;
    return { file: fileURLToPath(file), line: original + 1, sort: "function", name };
  };
}

function holdsItsFile(text: string, url: string): boolean {
  const file = new URL(url);
  const own = existsSync(file) ? decodeText(readFileSync(file)) : undefined;
  // Stripping types in place keeps every line where it was.
  const isStripped = text.includes("//# sourceURL=") && /\.[cm]?ts$/.test(file.pathname);
  return isStripped || (typeof own === "string" && text.replace(/\r\n?/g, "\n").includes(own.replace(/^#!.*/, "")));
}

/** Bundlers export a name through a function that returns it, which may be mapped to the declaration. */
function isExportGetter(text: string, start: number, end: number): boolean {
  const around = text.slice(Math.max(0, start - 100), start);
  const body = text.slice(start, Math.min(end, start + 200));
  if (/^\(\) ?=> ?[\w$]+$/.test(body)) return /[\w$"]: ?$/.test(around) && text.includes("__export(");
  return /(__vite_ssr_exportName__\(|defineProperty\((exports|__vite_ssr_exports__), )[^()]*$/.test(around);
}

function sourceMapOf(text: string, base: string): TraceMap | undefined {
  const link = MAP_COMMENT.exec(text.slice(text.lastIndexOf("sourceMappingURL=") - 4))?.[1];
  if (link === undefined) return undefined;
  if (link.startsWith("data:"))
    return AnyMap(Buffer.from(link.slice(link.indexOf(",") + 1), "base64").toString(), base);
  const url = new URL(link, base);
  return url.protocol === "file:" && existsSync(url) ? AnyMap(readFileSync(url, "utf8"), url.href) : undefined;
}
