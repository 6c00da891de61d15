import { existsSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { ask } from "../processes.js";

const LIBRARY = "lib/rustlib/src/rust/library";
const env = { RUSTUP_AUTO_INSTALL: "0" };

export interface Toolchain {
  version: string;
  program: string;
  /** The source of the standard library. */
  library: string;
}

/** rustup puts a stand-in on the `PATH` whether or not the program is installed, so each candidate is tried. */
export async function toolchain(): Promise<Toolchain | undefined> {
  const name = process.platform === "win32" ? "rust-analyzer.exe" : "rust-analyzer";
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, name))
    .filter(existsSync);
  if (onPath.length === 0) return undefined;
  const [managed, sysroot] = await Promise.all([
    ask({ file: "rustup", args: ["which", "rust-analyzer"], env }),
    ask({ file: "rustc", args: ["--print", "sysroot"], env }),
  ]);
  for (const program of managed ? [managed, ...onPath] : onPath) {
    const version = /^rust-analyzer (\S+)/.exec((await ask({ file: program, args: ["--version"], env })) ?? "")?.[1];
    const libraries = [
      process.env.RUST_SRC_PATH,
      join(dirname(program), "..", LIBRARY),
      sysroot && join(sysroot, LIBRARY),
    ];
    const library = libraries.find((folder) => folder && existsSync(join(folder, "core")));
    if (version && library) return { version, program, library };
  }
  return undefined;
}
