import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build as tsup } from "tsup";
import { root } from "./workspace.mjs";

/** Besides the manifest, the source names the scripts that it starts as a worker or a process. */
const BUILT_SCRIPT = /"(?:\.\.?\/)+dist\/([\w/-]+)\.js"/g;

/**
 * Bundles one package into `outDir`, since Node takes longer to find and link a small module than to run it. The
 * package's `dependencies` stay outside the bundle. What it imports from `devDependencies` goes in, with its licence.
 */
export async function compile({ dir, manifest }, sources, outDir) {
  const texts = [JSON.stringify(manifest), ...sources.map((file) => readFileSync(file, "utf8"))];
  const entries = texts.flatMap((text) => [...text.matchAll(BUILT_SCRIPT)].map(([, name]) => name));
  // The docs are generated from an app's table of commands, and checked against it.
  if (manifest.bin) entries.push("program");
  const bundled = new Set();
  await tsup({
    config: false,
    entry: Object.fromEntries(entries.map((name) => [name, join(dir, "src", `${name}.ts`)])),
    outDir,
    format: "esm",
    outExtension: () => ({ js: ".js" }),
    tsconfig: join(root, "tsconfig.json"),
    target: "node20",
    splitting: true,
    esbuildPlugins: [keepingOwnUrls(dir, manifest), listingLibraries(bundled)],
    // tsup would read the root's manifest, which lists the dependencies of every package.
    noExternal: [/./],
    esbuildOptions: (options) => Object.assign(options, { absWorkingDir: dir, external: dependenciesOf(manifest) }),
    removeNodeProtocol: false,
    silent: true,
  });
  // pnpm leaves the workspace's own licence out of a package that has any file with "license" in its name.
  if (bundled.size > 0) writeFileSync(join(outDir, "NOTICES.txt"), [...bundled].sort().map(licenceOf).join("\n\n"));
}

function dependenciesOf({ dependencies, peerDependencies }) {
  return Object.keys({ ...dependencies, ...peerDependencies });
}

/** A module's `import.meta.url` stays what it would be unbundled, so a relative URL means the same in `src` and `dist`. */
function keepingOwnUrls(dir, { name }) {
  const src = join(dir, "src");
  return {
    name: "own-urls",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const place = JSON.stringify(relative(src, path).replaceAll(sep, "/").replace(/ts$/, "js"));
        const url = `new URL(${place}, import.meta.resolve(${JSON.stringify(name)})).href`;
        return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url), loader: "ts" };
      });
    },
  };
}

function listingLibraries(folders) {
  return {
    name: "libraries",
    setup(build) {
      build.onLoad({ filter: /node_modules/ }, ({ path }) => {
        folders.add(/^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)[0]);
      });
    },
  };
}

function licenceOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled. List it under dependencies.`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}
