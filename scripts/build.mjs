import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { root, sourceFiles, unlessDone, workspacePackages } from "./workspace.mjs";

/** Compiles each changed package. A package's `build-assets.mjs` runs first. */
export async function build() {
  for (const { dir, manifest } of workspacePackages()) {
    const assets = join(dir, "build-assets.mjs");
    const sources = sourceFiles(dir);
    if (sources.length === 0) continue;
    const inputs = [
      ...sources,
      join(dir, "package.json"),
      join(root, "scripts", "compile.mjs"),
      join(root, "pnpm-lock.yaml"),
      ...(existsSync(assets) ? [assets, join(root, "corpora.json")] : []),
    ];
    await unlessDone(join(dir, "dist", ".built"), inputs, async () => {
      if (existsSync(assets)) await import(pathToFileURL(assets).href);
      const { compile } = await import("./compile.mjs");
      const staging = join(dir, "node_modules", `.staging-${randomUUID()}`);
      await compile({ dir, manifest }, sources, staging);
      publish(staging, join(dir, "dist"));
    }).catch((error) => {
      console.error(`${manifest.name} did not build: ${error.message}`);
      if (!process.env.PLUMBLINE_BUILD_KEEP_GOING) process.exit(2);
    });
  }
}

/** Swaps files in one by one, so that a command running from `dist` never reads half a file. */
function publish(staging, dist) {
  const scripts = (dir) => readdirSync(dir, { recursive: true }).filter((file) => /\.(js|txt)$/.test(file));
  const built = scripts(staging);
  for (const file of built) {
    mkdirSync(dirname(join(dist, file)), { recursive: true });
    renameSync(join(staging, file), join(dist, file));
  }
  for (const file of scripts(dist)) if (!built.includes(file)) rmSync(join(dist, file), { force: true });
  rmSync(staging, { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await build();
