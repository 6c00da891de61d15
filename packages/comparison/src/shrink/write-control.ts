import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeText, commandLine, placeText } from "@plumbline/results";
import type { Tool } from "@plumbline/tool-adapters";
import type { CallPlace, JudgedEdge } from "../census/judged-edge.js";
import { compilersChoice } from "./fault.js";
import { type Tree, writeTree } from "./tree.js";

export const OWN_SOURCE = "The result is cut from your own source. Read it before you share it.";

export interface ControlText {
  /** The tool's name and version. */
  tool: string;
  /** The spec that runs the same build. */
  spec: string;
  /** The Node that the user named for the tool. */
  node?: string | undefined;
}

/** A spec that names the same build from any folder and on any later day. */
export function lastingSpec({ spec, name, version, role }: Tool): string {
  const [, prefix = "", path = ""] = /^(exec:|[\w-]+=)?(.*)$/is.exec(spec.trim()) ?? [];
  if (path.toLowerCase() === name && prefix === "" && role !== "custom") return `${name}@${version}`;
  return existsSync(path) ? prefix + resolve(path) : spec;
}

/** The fault in a sentence. */
export function describeFault({ kind, verdict, cause, from, to, instead }: JudgedEdge, tool: string): string {
  const named = (place: CallPlace): string =>
    place.line === null ? place.file : `${place.name} (${placeText(place)})`;
  const edge = `${kind === "calls" ? "call" : "link"} from ${named(from)} to ${named(to)}`;
  const why = cause === null ? "" : ` Kind of mistake: ${causeText(cause)}.`;
  if (verdict === "missing") return `${tool} misses the ${edge}, which the compiler finds.${why}`;
  const truth =
    instead === null ? "finds none" : `sends it ${instead === "library" ? "into a library" : `to ${named(instead)}`}`;
  return `${tool} stores a ${edge}, but the compiler ${truth}.${why}`;
}

/**
 * Writes the tree, its rules and the way to replay it, and returns the folder that has them. That is a new one inside
 * `outDir` if the user has meanwhile put a file where one of these would go. `fault` has the tree's own lines.
 */
export function writeControl(
  outDir: string,
  tree: Tree,
  original: string,
  fault: JudgedEdge,
  { tool, spec, node }: ControlText,
): string {
  const rule = (to: CallPlace | null): object[] =>
    to === null
      ? []
      : [{ from: placeText(fault.from), to: placeText(to), ...(fault.kind === "calls" && { kind: "calls" }) }];
  const about = describeFault(fault, tool);
  const rules =
    fault.verdict === "wrong"
      ? { require: rule(compilersChoice(fault)), forbid: rule(fault.to) }
      : { require: rule(fault.to) };
  const withNode = node === undefined ? [] : ["--node", existsSync(node) ? resolve(node) : node];
  const flags = commandLine(["--tools", spec, ...withNode]);
  const replay = [
    "<!-- plumbline shrink -->",
    indented(about),
    `${OWN_SOURCE} It may not compile, since only what the fault needs is left.`,
    "To replay it with Plumbline, in this folder:",
    indented(
      `three-graphs controls --controls . ${flags} --gate\nthree-graphs edges --repo . --out ../true-calls.jsonl`,
    ),
    "The first command exits 1 for as long as the fault is there. The second writes the calls as the compiler sees them.",
  ];
  mkdirSync(outDir, { recursive: true });
  const isTaken = [...tree.keys(), "control.json", "REPLAY.md"].some((file) => existsSync(join(outDir, file)));
  const dir = isTaken ? mkdtempSync(join(outDir, "control-")) : outDir;
  writeTree(tree, original, dir);
  writeFileSync(join(dir, "control.json"), `${JSON.stringify({ about, ...rules }, null, 2)}\n`);
  writeFileSync(join(dir, "REPLAY.md"), `${replay.join("\n\n")}\n`);
  return dir;
}

/** As a code block, in which a name from the source stays text. */
function indented(text: string): string {
  return text.replace(/^/gm, "    ");
}
