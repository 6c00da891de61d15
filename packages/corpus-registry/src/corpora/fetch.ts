import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { cachedDir, hideCredentials, InputError } from "@plumbline/safe-files";
import { fetchGitSource } from "./git-source.js";
import { fetchNpmSource } from "./npm-source.js";
import { type CorpusPin, checkoutOf, type RegistryOptions, selectPins } from "./registry.js";
import { type CorpusStatus, statusOf } from "./status.js";

export interface CorpusOptions extends RegistryOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string }) => void) | undefined;
}

export interface FetchOptions extends CorpusOptions {
  /** Registry names, or `all`. */
  names: readonly string[];
  /** A local repository that holds the pinned commit, or an npm corpus's tarball. */
  from?: string | undefined;
}

/** Fetches what is missing. A checkout that exists is verified and never changed; a wrong one is refused. */
export async function fetchCorpora(options: FetchOptions): Promise<CorpusStatus[]> {
  const { names, from } = options;
  if (from !== undefined && !existsSync(from))
    throw new InputError(hideCredentials(from), undefined, "no such repository. Check --from.");
  const statuses: CorpusStatus[] = [];
  for (const pin of await selectPins(names, options)) {
    await fetchIfMissing(pin, options, from === undefined ? undefined : resolve(from));
    const status = await statusOf(pin, options);
    if (status.problem !== null) throw new Error(status.problem);
    statuses.push(status);
  }
  return statuses;
}

export async function fetchIfMissing(pin: CorpusPin, options: CorpusOptions, from?: string): Promise<void> {
  const { name, source, subdir } = pin;
  const { signal, onProgress } = options;
  const fill = async (into: string): Promise<void> => {
    const origin = from ?? (source.kind === "git" ? source.url : `npm (${source.spec})`);
    onProgress?.({ message: `Fetching ${name} from ${hideCredentials(origin)}` });
    if (source.kind === "git")
      await fetchGitSource({ origin: from ?? source.url, commit: source.commit, into, signal });
    else await fetchNpmSource({ source, subdir, into, from, signal });
    if (!existsSync(join(into, subdir)))
      throw new Error(`it has no folder "${subdir}". Correct its subdir in the registry.`);
  };
  try {
    await cachedDir(checkoutOf(pin, options), fill, { signal });
  } catch (error) {
    signal?.throwIfAborted();
    throw new Error(`Could not fetch ${name}: ${hideCredentials((error as Error).message)}`);
  }
}
