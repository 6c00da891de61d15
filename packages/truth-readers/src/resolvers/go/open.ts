import { join, posix } from "node:path";
import { append } from "@plumbline/safe-files";
import type { Compiler, Place, ResolvedFile, Resolver, Sources } from "../../uses/resolver.js";
import { ask, builtProgram } from "../processes.js";
import { runProgram } from "../program-output.js";
import { inSourceCopy } from "../source-copy.js";
import { LIBRARY, type Packages, packagesOf } from "./packages.js";

const INSTALL = process.platform === "darwin" ? "brew install go" : "sudo apt install golang-go";
/** The oldest Go whose standard library has all that the program uses. */
const OLDEST_MINOR = 20;
/** The versions of Go in which a program built outside a module must ask for generic aliases. */
const ALIASES_ON_REQUEST = /^1\.2[3-6]\b/;
const SOURCES = ["uses.go", "packages.go"];
const IGNORED = /^\/\/(?:go:build| \+build) .*(?<!!)\bignore\b/m;
/** No other toolchain is fetched, no module is looked up, and no C compiler is run. */
const LOCAL = {
  GOTOOLCHAIN: "local",
  GOFLAGS: "",
  GOWORK: "off",
  GO111MODULE: "off",
  GOPROXY: "off",
  CGO_ENABLED: "0",
};

export const go: Resolver = {
  name: "go",
  languages: ["go"],
  identify: async (): Promise<Compiler> => ({ version: (await toolchain())?.version ?? null, install: INSTALL }),
  async open(sources) {
    const { version, root } = (await toolchain()) ?? {};
    if (version === undefined) return { unavailable: `Go 1.${OLDEST_MINOR} or later is not installed.` };
    const args = ["build", "-o", "uses.exe", ...SOURCES];
    const env = { ...LOCAL, GOOS: "", GOARCH: "" };
    const folder = await builtProgram(SOURCES, version, sources.signal, () => ({ file: "go", args, env }));
    const GODEBUG = ALIASES_ON_REQUEST.test(version) ? "gotypesalias=1" : "";
    // One system's build tags on every machine, so that the truth does not depend on where it is read.
    const target = { ...LOCAL, GOROOT: root, GOPATH: folder, GOOS: "linux", GOARCH: "amd64", GODEBUG };
    return inSourceCopy(sources, async function* (copy) {
      const packages = packagesOf([...copy.texts.keys()], sources);
      const units = [...packages.files].map(([home, files]) => {
        const paths = new Set(
          files.flatMap((file) => sources.facts.get(file)?.imports.map((each) => each.specifier) ?? []),
        );
        return { files, fields: [home, ...[...paths].flatMap((path) => [path, packages.folderOf(path, home)])] };
      });
      const command = { file: join(folder, "uses.exe"), args: [], env: target };
      const withTwins = twinFinder(packages, copy.texts, sources);
      for await (const found of runProgram({ command, copy, units, countsBytes: true, signal: sources.signal })) {
        for (const use of found.uses) if (Array.isArray(use.to)) use.to = use.to.flatMap(withTwins);
        yield { ...found, imports: importsOf(found.file, packages, sources) };
      }
    });
  },
};

async function toolchain(): Promise<{ version: string; root: string } | undefined> {
  const [name = "", root = ""] =
    (await ask({ file: "go", args: ["env", "GOVERSION", "GOROOT"], env: LOCAL }))?.split(/\r?\n/) ?? [];
  const [, version, minor] = /go(1\.(\d+)\S*)/.exec(name) ?? [];
  return version !== undefined && Number(minor) >= OLDEST_MINOR ? { version, root } : undefined;
}

/** Two files of one package can declare the same thing only under different build tags. An ignored file is a program by itself. */
function twinFinder(packages: Packages, texts: Map<string, string>, { facts }: Sources): (place: Place) => Place[] {
  const twins = new Map<string, Place[]>();
  for (const files of packages.files.values()) {
    const namesakes = new Map<string, Place[]>();
    for (const file of files.filter((name) => !IGNORED.test(texts.get(name) ?? ""))) {
      const clause = /^package\s+(\S+)/m.exec(texts.get(file) ?? "")?.[1];
      for (const { name, container, line, local } of facts.get(file)?.declarations ?? []) {
        if (!local) append(namesakes, `${clause} ${container}.${name}`, { file, line, name });
      }
    }
    for (const places of namesakes.values()) {
      for (const { file, line, name } of places.length > 1 ? places : []) twins.set(`${line} ${name} ${file}`, places);
    }
  }
  return (place) => [place, ...(twins.get(`${place.line} ${place.name} ${place.file}`) ?? [])];
}

function importsOf(file: string, packages: Packages, { facts }: Sources): ResolvedFile["imports"] {
  return facts.get(file)?.imports.map(({ specifier, line }) => {
    const folder = packages.folderOf(specifier, posix.dirname(file));
    const files = packages.files.get(folder)?.filter((name) => !name.endsWith("_test.go"));
    return { specifier, line, to: files ?? (folder === LIBRARY ? "library" : "unknown") };
  });
}
