import { mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createScratchDir, describeFileError, InputError } from "@plumbline/safe-files";
import { forEachSurface } from "./for-each-surface.js";
import { SCHEMA_FILE, SURFACE_RULES } from "./form/surfaces.js";
import { goldenBytes } from "./golden-layout.js";
import { type Graph, type OpenOptions, withGraph } from "./graph.js";
import { GOLDEN_FILES } from "./sources/golden.js";

/**
 * Writes a graph as the five files of a golden folder, and leaves the folder's other files alone.
 * None is replaced until all five are complete.
 */
export function writeGolden(graph: string | Graph, dir: string, options: OpenOptions = {}): Promise<void> {
  return withGraph(graph, (open) => writeStaged(open, dir), options);
}

async function writeStaged(graph: Graph, dir: string): Promise<void> {
  let created: string | undefined;
  try {
    created = await mkdir(dir, { recursive: true });
    for (const name of GOLDEN_FILES) await refuseFolder(join(dir, name));
    const staging = createScratchDir("golden", dir);
    try {
      await forEachSurface((surface) =>
        writeFile(join(staging.path, SURFACE_RULES[surface].goldenFile), goldenBytes(graph.chunks(surface))),
      );
      await writeFile(join(staging.path, SCHEMA_FILE), graph.schema);
      for (const name of GOLDEN_FILES) await rename(join(staging.path, name), join(dir, name));
    } finally {
      await staging.remove();
    }
  } catch (error) {
    if (created !== undefined) await rm(created, { recursive: true, force: true });
    throw "syscall" in Object(error) ? describeFileError(dir, error) : error;
  }
}

async function refuseFolder(path: string): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory()) throw new InputError(path, undefined, "this is a folder. Choose another golden folder.");
}
