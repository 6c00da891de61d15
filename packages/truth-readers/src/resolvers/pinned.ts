import { install, installDirOf, isInstalled, type Package } from "@plumbline/installer";
import type { Resolver, Sources, UseIndex } from "../uses/resolver.js";

export const INSTALL = "three-graphs tools --install";

/** A resolver whose compiler is installed into the cache on first use. */
export function pinnedResolver(
  item: Package,
  version: string,
  languages: string[],
  load: () => Promise<{ open(program: string, sources: Sources): UseIndex }>,
): Required<Resolver> {
  const fetch = async (signal?: AbortSignal): Promise<string> => (await install(item, { version, signal })).program;
  return {
    name: item.name,
    languages,
    identify: async () => ({ version, install: INSTALL, pending: !isInstalled(installDirOf(item.name, version)) }),
    install: async (signal) => void (await fetch(signal)),
    open: async (sources) => (await load()).open(await fetch(sources.signal), sources),
  };
}
