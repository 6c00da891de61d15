import { applyChanges, type EnvChanges, inheritedEnv } from "@plumbline/tool-adapters";

/** Where a program keeps a login that is not in a variable. */
const SETTINGS_FOLDER = /^XDG_(CONFIG_HOME|DATA_HOME|STATE_HOME|CACHE_HOME|RUNTIME_DIR)$/;
/** Extra request headers usually hold a key, though their names do not say so. */
const HEADERS = /_HEADERS$/i;

/**
 * What an agent starts with: the caller's variables that hold no credential, its own login, and those that the user
 * named. A model may print any of them, into a transcript and to its vendor.
 */
export function agentEnvironment(login: EnvChanges, named: readonly string[] = []): Record<string, string> {
  for (const name of named) {
    if (name.includes("=")) throw new Error("--agent-env takes a variable's name alone. Set its value in your shell.");
    if (process.env[name] === undefined) throw new Error(`--agent-env names ${name}, which is not set.`);
  }
  const inherited = inheritedEnv(true, Object.keys(variablesWhere((name) => HEADERS.test(name))));
  const wanted = variablesWhere((name) => SETTINGS_FOLDER.test(name) || named.includes(name));
  return applyChanges(inherited, login, wanted);
}

export function variablesWhere(isWanted: (name: string) => boolean, variables: EnvChanges = process.env): EnvChanges {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => isWanted(name)));
}

/** How a client reaches its model. A proxy's address may hold a password. */
export function isNetworkSetting(name: string): boolean {
  return /^((HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i.test(name);
}
