import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { cacheDir } from "@plumbline/safe-files";
import { execa } from "execa";
import { fixture, folder } from "./support.js";

// No folder of the caller's PATH, where a client of the machine's own may be.
const SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin";
/** An administrator's settings for the clients are covered, since they can hold a login. */
const ENTER = `ip link set lo up
for dir in /etc/claude-code /etc/codex; do [ ! -d $dir ] || mount -t tmpfs none $dir; done
exec "$@"`;
const ISOLATE = ["--map-root-user", "--net", "--mount", "sh", "-ec", ENTER, "sh"];

/** Why no namespace with only loopback can be made here, or null if one can. */
export function isolationProblem() {
  const { status, stderr, error } = spawnSync("unshare", [...ISOLATE, "true"], { env: { PATH: SYSTEM_PATH } });
  return status === 0 ? null : `no network namespace can be made here: ${error?.message ?? stderr}`;
}

/** A fresh install that runs none of the package's scripts. Gives its `node_modules`. */
export function installClient(spec) {
  const prefix = folder({ "package.json": "{}" });
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", prefix, spec]);
  return join(prefix, "node_modules");
}

/** Runs a command where there is only loopback, with an empty HOME and no variable of the caller's. */
export function isolated(argv, env, input = "") {
  const bin = folder();
  symlinkSync(process.execPath, join(bin, "node"));
  const own = { PATH: `${bin}:${SYSTEM_PATH}`, HOME: folder(), ...env };
  return execa("unshare", [...ISOLATE, ...argv], { cwd: folder(), env: own, extendEnv: false, input });
}

/** The result of `runTrials`, and the model server's requests in each trial. */
export async function isolatedTrials(request, env) {
  const out = join(folder(), "out.json");
  const argv = [process.execPath, fixture("client-trial.mjs"), JSON.stringify({ ...request, out })];
  await isolated(argv, { ...env, PLUMBLINE_CACHE: cacheDir() });
  const { result, requests } = JSON.parse(readFileSync(out, "utf8"));
  const sessions = [...new Set(requests.map(({ session }) => session))];
  return { result, served: sessions.map((id) => requests.filter(({ session }) => session === id)) };
}
