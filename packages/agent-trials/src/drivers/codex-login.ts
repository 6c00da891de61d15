import { existsSync } from "node:fs";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError, readTextFile } from "@plumbline/safe-files";
import type { EnvChanges } from "@plumbline/tool-adapters";
import { parse, stringify, TomlError } from "smol-toml";
import { type Fields, fields, text } from "../transcripts/format.js";
import type { Login } from "./driver.js";
import { isNetworkSetting, variablesWhere } from "./environment.js";

const LOGIN = /^(CODEX_(API_KEY|ACCESS_TOKEN)|OPENAI_(API_KEY|BASE_URL|ORGANIZATION|PROJECT))$/;
const LOGIN_SETTING = /^(model_provider|(openai|chatgpt)_base_url|forced_(login_method|chatgpt_workspace_id))$/;

/**
 * Codex reads instructions, skills and hooks from the folder that holds its login, and no flag turns them all off. So
 * each trial gets a folder of its own, with the user's model provider and a link to the stored login.
 */
export async function readCodexLogin(): Promise<Login> {
  const home = resolve(process.env.CODEX_HOME || join(homedir(), ".codex"));
  const [configFile, stored] = [join(home, "config.toml"), join(home, "auth.json")];
  const config = await readConfig(configFile);
  const name = text(config.model_provider);
  const provider = fields(fields(config.model_providers)[name ?? ""]);
  const keys = [provider.env_key, ...Object.values(fields(provider.env_http_headers))];
  const isLogin = (variable: string): boolean =>
    LOGIN.test(variable) || keys.includes(variable) || (name === "amazon-bedrock" && variable.startsWith("AWS_"));
  if (config.cli_auth_credentials_store === "keyring" && name === undefined && !process.env.CODEX_API_KEY) {
    const problem = 'a trial cannot use a login in the keyring. Set CODEX_API_KEY, or log in with the store "file".';
    throw new InputError(configFile, undefined, problem);
  }
  const carried = {
    ...Object.fromEntries(Object.entries(config).filter(([key]) => LOGIN_SETTING.test(key))),
    // Another provider has its own names for models.
    ...(name !== undefined && { model: config.model }),
    ...(name !== undefined && Object.keys(provider).length > 0 && { model_providers: { [name]: provider } }),
  };
  return {
    env: variablesWhere((variable) => isLogin(variable) || isNetworkSetting(variable)),
    async install(dir: string): Promise<EnvChanges> {
      const own = join(dir, "codex");
      await mkdir(own, { mode: 0o700 });
      await writeFile(join(own, "config.toml"), stringify(carried));
      // Not a copy: Codex renews the login in place, and the old one then stops working.
      if (existsSync(stored)) await symlink(stored, join(own, "auth.json"));
      return { CODEX_HOME: own };
    },
  };
}

async function readConfig(path: string): Promise<Fields> {
  try {
    return existsSync(path) ? parse(await readTextFile(path)) : {};
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's message quotes the lines around the fault, which may hold a key.
    throw new InputError(path, error.line, "this is not TOML, so Codex's login cannot be read. Correct it.");
  }
}
