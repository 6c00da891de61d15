import { join, posix } from "node:path";
import { sampleProcess } from "@plumbline/process-sampler";
import { readTextFile } from "@plumbline/safe-files";
import type { Tree } from "./source.js";

export interface GoModule {
  name: string;
  folder: string;
}

/** The longest name comes first, since one module can lie inside another. */
export async function goModules({ root, files }: Tree): Promise<GoModule[]> {
  const modules: GoModule[] = [];
  for (const file of files.filter((each) => /(^|\/)go\.mod$/.test(each) && !/(^|\/)(testdata|vendor)\//.test(each))) {
    const name = /^\s*module\s+"?([^\s"]+)/m.exec(await readTextFile(join(root, file)))?.[1];
    if (name !== undefined) modules.push({ name, folder: posix.dirname(file) });
  }
  return modules.sort((a, b) => b.name.length - a.name.length);
}

/** A profile names a file by its package's import path. */
export function goPath(modules: GoModule[], path: string): string {
  const module = modules.find(({ name }) => path.startsWith(`${name}/`));
  return module ? posix.join(module.folder, path.slice(module.name.length)) : path;
}

/** Makes `go test` count what runs in every module of the repository, and hand each test binary to `program`. */
export async function goEnvironment(modules: GoModule[], program: string, cwd: string): Promise<NodeJS.ProcessEnv> {
  if (modules.length === 0) return {};
  // The variable would hide what `go env -w` has stored.
  const own = (await sampleProcess({ argv: ["go", "env", "GOFLAGS"], cwd })).stdout.trim();
  const packages = modules.map(({ name }) => `${name}/...`).join();
  return {
    GOFLAGS: `${own} -covermode=atomic -coverpkg=${packages} '-exec="${process.execPath}" "${program}"'`.trim(),
    PLUMBLINE_OBSERVE_GOFLAGS: own,
  };
}
