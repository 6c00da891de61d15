import { describeOutcome, sampleProcess, succeeded } from "@plumbline/process-sampler";
import { hideCredentials } from "@plumbline/safe-files";

const TIMEOUT_MS: number = 20 * 60_000;
/** These settings are for the user's own projects, and would put an install in another place or build it for another. */
const MISLEADING = /^(PIP_(TARGET|PREFIX|ROOT|PYTHON|REQUIRE_VENV)|PYTHON(PATH|HOME)|GO(OS|ARCH|FLAGS))$/;
/** These are switched off by value, because pip.conf can set them too. */
const SWITCHED_OFF = { PIP_REQUIRE_VIRTUALENV: "0", PIP_USER: "0", PIP_NO_DEPS: "0" };

export interface InstallRequest {
  version: string;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string }) => void) | undefined;
}

/** Runs a package manager and gives its stdout. */
export type Run = (argv: string[], env?: Record<string, string>) => Promise<string>;

/** A package manager keeps the user's environment, which holds their registry, proxy and certificates. */
export function runnerIn(cwd: string, signal: AbortSignal | undefined): Run {
  return async (argv, env) => {
    const own = Object.fromEntries(Object.entries(process.env).filter(([name]) => !MISLEADING.test(name)));
    const run = await sampleProcess({
      argv,
      cwd,
      env: { ...own, ...SWITCHED_OFF, ...env },
      signal,
      timeoutMs: TIMEOUT_MS,
    });
    if (succeeded(run)) return run.stdout;
    throw new Error(reasonIn(run.stderr || run.stdout) || `${argv[0]} ${describeOutcome(run)}`);
  };
}

/** The first lines that name an error, without the registry's address, which can be private or hold a password. */
function reasonIn(log: string): string {
  const lines = hideCredentials(log)
    .split("\n")
    .filter((line) => line.trim() !== "");
  const errors = lines.filter((line) => /\berror\b|ERR!/i.test(line));
  return (errors.length > 0 ? errors : lines)
    .slice(0, 2)
    .map((line) => line.replace(/^(npm (error|ERR!)|ERROR:) /, "").replace(/( - GET)? https?:\/\/\S+/g, ""))
    .map((line) => line.replace(/ \(from versions: .*/, "").slice(0, 200))
    .join("; ");
}
