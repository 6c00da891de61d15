import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { readTextFile } from "@plumbline/safe-files";
import type { Run } from "./run.js";

const CENTRAL = "https://repo.maven.apache.org/maven2";
const COPY_PLUGIN = "3.8.1";

export interface MavenPackage {
  /** The SHA-256 of each jar, by `group:artifact:version`. Nothing that they depend on is added. */
  maven: Record<string, string>;
}

interface Jar {
  group: string;
  artifact: string;
  version: string;
  file: string;
  sha256: string;
}

/** Puts the jars in `dir`, each as `artifact-version.jar`. */
export async function installFromMaven(
  { maven }: MavenPackage,
  dir: string,
  run: Run,
  signal: AbortSignal | undefined,
): Promise<void> {
  const jars = Object.entries(maven).map(([coordinates, sha256]): Jar => {
    const [group = "", artifact = "", version = ""] = coordinates.split(":");
    return { group, artifact, version, sha256, file: `${artifact}-${version}.jar` };
  });
  // Maven comes first, because it knows the user's proxy and the mirror's password.
  if ((await run(["mvn", "--version"]).catch(() => null)) === null) await download(jars, dir, signal);
  else await copyWithMaven(jars, dir, run);
  for (const { file, sha256 } of jars) {
    const found = hash("sha256", await readFile(join(dir, file)));
    if (found !== sha256) throw new Error(`${file} does not have the checksum that is pinned for it.`);
  }
}

async function copyWithMaven(jars: Jar[], dir: string, run: Run): Promise<void> {
  const items = jars.map(
    ({ group, artifact, version }) =>
      `<item><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></item>`,
  );
  const pom = `<project>
  <modelVersion>4.0.0</modelVersion><groupId>plumbline</groupId><artifactId>jars</artifactId><version>1</version>
  <build><plugins><plugin>
    <artifactId>maven-dependency-plugin</artifactId><version>${COPY_PLUGIN}</version>
    <configuration><outputDirectory>.</outputDirectory><artifactItems>${items.join("")}</artifactItems></configuration>
  </plugin></plugins></build>
</project>`;
  await writeFile(join(dir, "pom.xml"), pom);
  await run(["mvn", "--batch-mode", "--quiet", "org.apache.maven.plugins:maven-dependency-plugin:copy"]);
}

async function download(jars: Jar[], dir: string, signal: AbortSignal | undefined): Promise<void> {
  const repository = (process.env.MVNW_REPOURL || (await mirrorOfCentral()) || CENTRAL).replace(/\/$/, "");
  for (const { group, artifact, version, file } of jars) {
    const url = [repository, ...group.split("."), artifact, version, file].join("/");
    // The error of a failed request may quote the address, which can be private or hold a password.
    const reply = await fetch(url, { signal: signal ?? null }).catch(() => undefined);
    if (!reply?.ok) {
      const answer = reply ? `answered with status ${reply.status}` : "could not be reached";
      throw new Error(`the Maven repository ${answer}. If it needs a proxy or a password, install Maven.`);
    }
    await writeFile(join(dir, file), new Uint8Array(await reply.arrayBuffer()));
  }
}

/** The mirror that the user's `settings.xml` gives for Maven Central. As in Maven, one that names it alone comes first. */
async function mirrorOfCentral(): Promise<string | undefined> {
  const path = join(homedir(), ".m2", "settings.xml");
  if (!existsSync(path)) return undefined;
  const { DomUtils, parseDocument } = await import("htmlparser2");
  const settings = parseDocument(await readTextFile(path), { xmlMode: true });
  const mirrors = DomUtils.getElementsByTagName("mirror", settings).map((mirror) => {
    const field = (name: string): string => DomUtils.textContent(DomUtils.getElementsByTagName(name, mirror)).trim();
    return { of: field("mirrorOf").split(/\s*,\s*/), url: field("url") };
  });
  const covers = (pattern: string): boolean => ["central", "*", "external:*"].includes(pattern);
  const mirror =
    mirrors.find(({ of }) => of.join() === "central") ??
    mirrors.find(({ of }) => of.some(covers) && !of.includes("!central"));
  return mirror?.url.replace(/\$\{env\.(\w+)\}/g, (_, name: string) => process.env[name] ?? "");
}
