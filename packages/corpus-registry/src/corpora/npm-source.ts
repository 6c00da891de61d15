import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readJsonFile, withScratchDir } from "@plumbline/safe-files";
import { z } from "zod";
import { fileDigests } from "../tree/contents.js";
import { MANIFEST_FILE } from "../tree/walk.js";
import type { CorpusSource } from "./registry.js";

type NpmSource = Extract<CorpusSource, { kind: "npm" }>;

const manifestSchema = z.object({ integrity: z.string(), files: z.array(z.tuple([z.string(), z.string()])) });

export interface NpmFetch {
  source: NpmSource;
  subdir: string;
  into: string;
  /** A tarball on disk, in place of a download. */
  from: string | undefined;
  signal: AbortSignal | undefined;
}

/** Unpacks the measured folder and the top-level files, and records their hashes, as git would for a checkout. */
export async function fetchNpmSource({ source, subdir, into, from, signal }: NpmFetch): Promise<void> {
  await withScratchDir("npm", async (scratch) => {
    const tarball = from ?? (await download(source.spec, scratch, signal));
    const integrity = `sha512-${hash("sha512", await readFile(tarball), "base64")}`;
    if (integrity !== source.integrity) {
      throw new Error(
        `the tarball of ${source.spec} is not the pinned one: its integrity is ${integrity}, not ${source.integrity}.`,
      );
    }
    const wanted = (path: string): boolean => {
      const inner = path.slice(path.indexOf("/") + 1);
      return subdir === "." || !inner.includes("/") || inner.startsWith(`${subdir}/`);
    };
    const { extract } = await import("tar");
    await extract({ file: tarball, cwd: into, strip: 1, strict: true, preserveOwner: false, filter: wanted });
    await writeFile(join(into, MANIFEST_FILE), JSON.stringify({ integrity, files: [...fileDigests(into)] }));
  });
}

/** Which tarball a folder came from, and the files that differ from it. Null if Plumbline did not unpack it. */
export async function inspectNpmCheckout(checkout: string): Promise<{ integrity: string; modified: string[] } | null> {
  const path = join(checkout, MANIFEST_FILE);
  if (!existsSync(path)) return null;
  const { integrity, files } = await readJsonFile(path, manifestSchema);
  const [expected, actual] = [new Map(files), fileDigests(checkout)];
  const names = [...new Set([...expected.keys(), ...actual.keys()])].sort();
  return { integrity, modified: names.filter((name) => expected.get(name) !== actual.get(name)) };
}

/** Through npm itself, so that the user's registry, proxy and credentials apply. */
async function download(spec: string, folder: string, signal: AbortSignal | undefined): Promise<string> {
  const args = ["pack", spec, "--ignore-scripts", "--prefer-offline", "--loglevel=error", "--pack-destination", folder];
  // It finds npm on Windows too, and is too large to load for every command.
  const { execa } = await import("execa");
  const result = await execa("npm", args, { cwd: folder, reject: false, ...(signal && { cancelSignal: signal }) });
  signal?.throwIfAborted();
  const tarball = (await readdir(folder)).find((name) => name.endsWith(".tgz"));
  if (!result.failed && tarball) return join(folder, tarball);
  throw new Error(
    `npm pack ${spec} failed: ${result.stderr.trim() || result.shortMessage}\nCheck the network, or give the tarball with --from.`,
  );
}
