import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CorporaResult } from "@plumbline/results";
import { hideCredentials } from "@plumbline/safe-files";
import { countSource } from "../tree/contents.js";
import { inspectGitCheckout } from "./git-source.js";
import { inspectNpmCheckout } from "./npm-source.js";
import { type CorpusPin, checkoutOf, type RegistryOptions, readRegistry } from "./registry.js";

const FILES_NAMED = 10;

export type CorpusStatus = CorporaResult["corpora"][number];

type Finding = Pick<CorpusStatus, "state" | "problem" | "actual_commit">;

/** Every corpus of the registry, with what is on disk. */
export async function listCorpora(options: RegistryOptions = {}): Promise<CorpusStatus[]> {
  const statuses: CorpusStatus[] = [];
  for (const pin of await readRegistry(options.registry)) statuses.push(await statusOf(pin, options));
  return statuses;
}

export async function statusOf(pin: CorpusPin, options: RegistryOptions): Promise<CorpusStatus> {
  const { name, source, tag, subdir, expected_files, expected_loc } = pin;
  const dir = join(checkoutOf(pin, options), subdir);
  const finding = await inspect(pin, options);
  const count = existsSync(dir) ? countSource(dir) : null;
  return {
    name,
    source: source.kind === "git" ? hideCredentials(source.url) : `npm:${source.spec}`,
    commit: source.kind === "git" ? source.commit : null,
    integrity: source.kind === "npm" ? source.integrity : null,
    tag,
    subdir,
    dir,
    expected_files,
    expected_loc,
    fetched: finding.state !== "missing",
    actual_files: count?.files ?? null,
    actual_loc: count?.loc ?? null,
    ...finding,
  };
}

/** Says so if a checkout that is otherwise in order does not have the registry's counts. */
export function countMismatch({
  name,
  expected_files,
  expected_loc,
  actual_files,
  actual_loc,
}: CorpusStatus): string | null {
  if ((expected_files ?? actual_files) === actual_files && (expected_loc ?? actual_loc) === actual_loc) return null;
  return `${name} has ${actual_files} source files and ${actual_loc} lines; the registry expects ${expected_files ?? "any"} and ${expected_loc ?? "any"}.`;
}

async function inspect(pin: CorpusPin, options: RegistryOptions): Promise<Finding> {
  const { name, source, subdir } = pin;
  const checkout = checkoutOf(pin, options);
  const fetch = `\`${fetchCommand(name, options)}\``;
  if (!existsSync(checkout))
    return { state: "missing", problem: `${name} is not fetched. Run ${fetch}.`, actual_commit: null };

  const found = source.kind === "git" ? await inspectGitCheckout(checkout, subdir) : await inspectNpmCheckout(checkout);
  const actual_commit = found && "commit" in found ? found.commit : null;
  const refuse = (state: Finding["state"], cause: string): Finding => {
    return { state, problem: `${name} ${cause}. Remove ${checkout} and run ${fetch}.`, actual_commit };
  };
  if (found === null) return refuse("invalid", "has a folder that is not its checkout");
  const actual = "commit" in found ? found.commit : found.integrity;
  const pinned = source.kind === "git" ? source.commit : source.integrity;
  if (actual !== pinned) return refuse("wrong_version", `is at ${actual}, but is pinned to ${pinned}`);
  if (found.modified.length > 0) return refuse("modified", `is modified: ${abridge(found.modified)}`);
  if (!existsSync(join(checkout, subdir)))
    return refuse("invalid", `has no folder "${subdir}"; check the registry's subdir`);
  return { state: "ready", problem: null, actual_commit };
}

function fetchCommand(name: string, { corporaRoot, registry }: RegistryOptions): string {
  const flag = (label: string, path: string | undefined): string =>
    path === undefined ? "" : ` --${label} ${/\s/.test(path) ? JSON.stringify(path) : path}`;
  return `bench corpora fetch ${name}${flag("corpora-root", corporaRoot)}${flag("registry", registry)}`;
}

export function abridge(files: string[]): string {
  const more = files.length - FILES_NAMED;
  return files.slice(0, FILES_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
