import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withScratchDir } from "@plumbline/safe-files";
import type { Allowlist, AuditOptions, TelemetryAudit } from "@plumbline/telemetry";
import { openIndexedSession } from "../session/session.js";
import type { EnvChanges, Tool } from "../tool.js";
import { TELEMETRY } from "../tools/codegraph/published.js";

/** What CodeGraph's makers publish that they collect. */
export const CODEGRAPH_ALLOWLIST: Allowlist = TELEMETRY.allowlist;

// Words that occur nowhere else, so that finding one in a request shows where it came from.
const FILE = "quillwort";
const SYMBOL = "tallyMarrowfat";
const SOURCE_TEXT = "sandgrouse";
const QUERY = "bittercress";
const WORKSPACE_PATH = "plumbline-tool-";
const SAMPLE = `export function ${SYMBOL}() {\n  return "${SOURCE_TEXT}";\n}\n\nexport const total = ${SYMBOL}();\n`;

export interface ToolAuditOptions extends Pick<AuditOptions, "signal" | "onProgress"> {
  /** The project that the tool works on; it is only read. By default, a one-file sample with telltale names. */
  repo?: string | undefined;
}

/** Audits what a tool sends while it indexes a project and answers one query. Each run has a new copy and a new HOME. */
export async function auditToolTelemetry(tool: Tool, options: ToolAuditOptions = {}): Promise<TelemetryAudit> {
  const { signal, onProgress } = options;
  const { auditTelemetry } = await import("@plumbline/telemetry");
  const audit = (repo: string, telltales: Record<string, string>): Promise<TelemetryAudit> => {
    const privateText = { "the project's path": WORKSPACE_PATH, "the query": QUERY, ...telltales };
    return auditTelemetry({ tool, run: (env) => exercise(tool, repo, env, signal), privateText, signal, onProgress });
  };
  if (options.repo !== undefined) return audit(options.repo, {});
  return withScratchDir("audit", async (repo) => {
    await writeFile(join(repo, `${FILE}.ts`), SAMPLE);
    return audit(repo, { "a file name": FILE, "a symbol name": SYMBOL, "source text": SOURCE_TEXT });
  });
}

async function exercise(tool: Tool, repo: string, env: EnvChanges, signal: AbortSignal | undefined): Promise<void> {
  // A tool that crashed sends nothing either, which must not pass for an honoured opt-out.
  const failure = `${tool.spec} failed to index, so it cannot be audited.`;
  const session = await openIndexedSession(tool, { repo, env, signal }, failure);
  await session.ask({ kind: "retrieve", text: QUERY }).finally(session.close);
}
