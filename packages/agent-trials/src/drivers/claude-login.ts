import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { readJsonFile } from "@plumbline/safe-files";
import type { EnvChanges } from "@plumbline/tool-adapters";
import { z } from "zod";
import type { Login } from "./driver.js";
import { isNetworkSetting, variablesWhere } from "./environment.js";

/** Parsing drops every other key: hooks, plugins, permissions and the rest. */
const loginSettings = z.object({
  apiKeyHelper: z.string().optional(),
  awsAuthRefresh: z.string().optional(),
  awsCredentialExport: z.string().optional(),
  gcpAuthRefresh: z.string().optional(),
  modelOverrides: z.record(z.string(), z.string()).optional(),
  env: z.record(z.string(), z.coerce.string()).optional(),
});

const LOGIN = [
  /^ANTHROPIC_(API_KEY|AUTH_TOKEN|BASE_URL|CUSTOM_HEADERS|(\w+_)?MODEL(_AWS_REGION)?|(BEDROCK|VERTEX|FOUNDRY|AWS)_\w+)$/,
  /^CLAUDE_CODE_(OAUTH_\w+|USE_(BEDROCK|MANTLE|ANTHROPIC_AWS|VERTEX|FOUNDRY)|SKIP_\w+_AUTH|CLIENT_(CERT|KEY)\w*|API_KEY_HELPER_TTL_MS)$/,
];

/** A cloud's credentials are the login only where the model is served from that cloud. */
const CLOUDS = [
  { switches: ["BEDROCK", "MANTLE", "ANTHROPIC_AWS"], names: /^AWS_/ },
  {
    switches: ["VERTEX"],
    names: /^(GOOGLE_(APPLICATION_CREDENTIALS|CLOUD_\w+)|GCLOUD_PROJECT|CLOUD_ML_REGION|VERTEX_REGION_\w+)$/,
  },
  { switches: ["FOUNDRY"], names: /^AZURE_(CLIENT_\w+|TENANT_ID|FEDERATED_TOKEN_FILE|AUTHORITY_HOST|CONFIG_DIR)$/ },
];

/** No telemetry, no update in the middle of a run, and no notes carried from one trial to the next. */
const QUIET = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1" };

export function settingsFileIn(dir: string): string {
  return join(dir, "login.json");
}

/** The login from the caller's variables and the user's `settings.json`. A stored login stays where Claude Code has it. */
export async function readClaudeLogin(): Promise<Login> {
  const path = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json");
  const { env, ...helpers } = existsSync(path) ? await readJsonFile(path, loginSettings) : {};
  const variables: EnvChanges = { ...process.env, ...env };
  const isOn = (name: string): boolean => /^(1|true|yes|on)$/i.test(variables[`CLAUDE_CODE_USE_${name}`] ?? "");
  const patterns = [...LOGIN, ...CLOUDS.filter(({ switches }) => switches.some(isOn)).map(({ names }) => names)];
  const isLogin = (name: string): boolean => isNetworkSetting(name) || patterns.some((pattern) => pattern.test(name));
  return {
    env: { ...variablesWhere(isLogin, variables), ...QUIET },
    async install(dir: string): Promise<EnvChanges> {
      // A helper's command can hold a key, so it goes in a file and not on the command line, which results keep.
      await writeFile(settingsFileIn(dir), JSON.stringify(helpers), { mode: 0o600 });
      return {};
    },
  };
}
