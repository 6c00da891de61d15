import { hash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { unzipSync } from "fflate";
import { z } from "zod";
import type { InstallRequest } from "./run.js";

const PLATFORM_TAGS: Record<string, RegExp> = {
  "linux-x64": /manylinux\w*_x86_64/,
  "linux-arm64": /manylinux\w*_aarch64/,
  "darwin-x64": /macosx\w*_(x86_64|universal2)/,
  "darwin-arm64": /macosx\w*_(arm64|universal2)/,
  "win32-x64": /win_amd64/,
  "win32-arm64": /win_arm64/,
};
const fileSchema = z.object({ filename: z.string(), url: z.string(), hashes: z.record(z.string(), z.string()) });

/** Does the work of `pip install --target` for a machine without pip, from the index that `PIP_INDEX_URL` names. */
export async function unpackWheel(name: string, { version, signal }: InstallRequest, dir: string): Promise<void> {
  const page = new URL(`${(process.env.PIP_INDEX_URL || "https://pypi.org/simple").replace(/\/$/, "")}/${name}/`);
  // fetch refuses a URL that holds a login, so the login goes in a header, and only to the index's own host.
  const login = page.username && Buffer.from(percentDecoded(`${page.username}:${page.password}`)).toString("base64");
  page.username = page.password = "";
  const get = async (url: URL): Promise<Response> => {
    const authorization: Record<string, string> =
      login && url.origin === page.origin ? { authorization: `Basic ${login}` } : {};
    const reply = await fetch(url, {
      headers: { accept: "application/vnd.pypi.simple.v1+json", ...authorization },
      signal: signal ?? null,
    });
    if (reply.ok) return reply;
    throw new Error(`there is no pip here, and the package index answered with status ${reply.status}.`);
  };
  const { files } = z.object({ files: z.array(fileSchema) }).parse(await (await get(page)).json());
  const platform = `${process.platform}-${process.arch}`;
  const wheel = files.find(
    ({ filename }) => filename.includes(`-${version}-`) && PLATFORM_TAGS[platform]?.test(filename),
  );
  if (!wheel) throw new Error(`it has no wheel for ${platform}.`);
  const bytes = new Uint8Array(await (await get(new URL(wheel.url, page))).arrayBuffer());
  if (hash("sha256", bytes) !== wheel.hashes.sha256) {
    throw new Error(`${wheel.filename} does not have the checksum that the index gives for it.`);
  }
  for (const [entry, content] of Object.entries(unzipSync(bytes))) {
    if (entry.endsWith("/") || entry.split(/[\\/]/).includes("..")) continue;
    const path = join(dir, entry.replace(/^[^/]+\.data\/scripts\//, "bin/"));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { mode: 0o755 });
  }
}
