import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { hashSource, walk } from "@plumbline/corpus-registry";
import { decodeText, describeFileError, InputError, readJsonFile } from "@plumbline/safe-files";
import { type FileFacts, languageOf, readFiles } from "@plumbline/truth-readers";
import { sorted } from "../collections.js";
import type { Control, ControlEndpoint, EdgeRule } from "./control.js";
import { controlSchema, type Place, type WrittenControl, type WrittenEdge } from "./control-schema.js";

const SHIPPED_CONTROLS = fileURLToPath(new URL("../../controls", import.meta.url));
const RULES_FILE = "control.json";
const MAX_CONTROLS = 2000;
const MAX_FILES = 200;
const MAX_FILE_BYTES: number = 1024 * 1024;

export interface ReadControlsOptions {
  /** A folder of controls, or one control's folder. By default, the shipped ones. */
  dir?: string | undefined;
  /** Ids, in which `*` stands for any text. By default, all. */
  only?: readonly string[] | undefined;
  signal?: AbortSignal | undefined;
}

/** Reads controls, sorted by id. The error for faulty ones names every fault by file and line. */
export async function readControls({
  dir = SHIPPED_CONTROLS,
  only,
  signal,
}: ReadControlsOptions = {}): Promise<Control[]> {
  const controls: Control[] = [];
  const faults: string[] = [];
  for (const folder of chosen(controlFolders(dir), only)) {
    try {
      controls.push(await readControl(folder, signal));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return controls;
}

function controlFolders(dir: string): string[] {
  if (existsSync(join(dir, RULES_FILE))) return [dir];
  let folders: string[];
  try {
    const visible = readdirSync(dir).filter((name) => !name.startsWith("."));
    folders = sorted(visible)
      .map((name) => join(dir, name))
      .filter((path) => statSync(path).isDirectory());
  } catch (error) {
    throw describeFileError(dir, error);
  }
  const refuse = (problem: string): InputError => new InputError(dir, undefined, problem);
  if (folders.length > MAX_CONTROLS) throw refuse(`more than ${MAX_CONTROLS} controls. Split the folder.`);
  if (folders.some((folder) => existsSync(join(folder, RULES_FILE)))) return folders;
  throw refuse(`no controls here. Each is a folder with its sources and a ${RULES_FILE}.`);
}

function chosen(folders: string[], only: readonly string[] | undefined): string[] {
  if (only === undefined) return folders;
  const wanted = new Set(
    only.flatMap((pattern) => {
      const parts = pattern.split(/\*+/).map((part) => part.replace(/[^\w-]/g, "\\$&"));
      const matching = folders.filter((folder) => new RegExp(`^${parts.join(".*")}$`, "i").test(idOf(folder)));
      if (matching.length > 0) return matching;
      throw new Error(`No control is called "${pattern}". Choose from ${folders.map(idOf).join(", ")}.`);
    }),
  );
  return folders.filter((folder) => wanted.has(folder));
}

function idOf(folder: string): string {
  return basename(resolve(folder));
}

async function readControl(dir: string, signal: AbortSignal | undefined): Promise<Control> {
  const sources = readSources(dir);
  const written = await readJsonFile(join(dir, RULES_FILE), controlSchema(sources), MAX_FILE_BYTES);
  const files = sorted(sources.keys());
  const { facts } = await readFiles({ root: dir, files, signal });
  const endpoint = ({ file, line }: Place): ControlEndpoint => {
    const named = facts.get(file)?.declarations.filter((declaration) => declaration.line === line) ?? [];
    return { file, line, declarations: named.map(({ name, startLine }) => ({ name, startLine })) };
  };
  const rule = ({ from, to, kind, gap }: WrittenEdge): EdgeRule => {
    return { from: endpoint(from), to: endpoint(to), kind: kind ?? null, gap: gap ?? null };
  };
  return {
    id: idOf(dir),
    dir: resolve(dir),
    about: written.about,
    languages: sorted(new Set(files.flatMap((file) => languageOf(file) ?? []))),
    files,
    addedLater: written.added_later,
    require: written.require.map(rule),
    forbid: written.forbid.map(rule),
    callers: written.callers,
    sha256: hashSource(dir),
    doubts: doubtsAbout(written, facts),
  };
}

/** The lines of each source file. A file that is not text has none. */
function readSources(dir: string): Map<string, string[]> {
  const sources = new Map<string, string[]>();
  for (const file of walk(dir, (name, isFolder, path) => (isFolder ? name.startsWith(".") : path === RULES_FILE))
    .files) {
    const path = join(dir, file);
    if (sources.size === MAX_FILES || statSync(path).size > MAX_FILE_BYTES) {
      throw new InputError(
        path,
        undefined,
        `a control holds at most ${MAX_FILES} files of 1 MiB each. Make it smaller.`,
      );
    }
    sources.set(file, decodeText(readFileSync(path))?.split("\n") ?? []);
  }
  return sources;
}

function doubtsAbout({ require, forbid }: WrittenControl, facts: ReadonlyMap<string, FileFacts>): string[] {
  const doubts = new Set<string>();
  if (forbid.length > 0 && require.length === 0)
    doubts.add("it forbids edges but requires none, so a sparse graph passes");
  for (const { file, line } of [...require, ...forbid].flatMap(({ from, to }) => [from, to])) {
    // Only a doubt: tools store things, such as enum members, that our readers do not count as declarations.
    if (line !== null && facts.get(file)?.declarations.some((declaration) => declaration.line === line) === false) {
      doubts.add(`no declaration's name was found at ${file}:${line}`);
    }
  }
  return [...doubts];
}
