import type { ResultOf } from "@plumbline/results";
import type { Allowlist } from "./allowlist.js";
import { type Capture, capture } from "./capture.js";

export type TelemetryAudit = ResultOf<"telemetry-audit">;
type OptOutTrial = TelemetryAudit["opt_outs"][number];

/** Changes to an environment. `undefined` removes a variable. */
type Settings = Record<string, string | undefined>;

export interface AuditControls {
  /** The settings that turn the tool's telemetry on and send it to `origin`, such as `http://127.0.0.1:8787`. */
  redirect(origin: string): Settings;
  /** Each documented way to opt out. Each is tried alone, on top of `redirect`. */
  optOuts: Record<string, string>[];
  allowlist: Allowlist;
}

export interface AuditOptions {
  /** Without `telemetry`, the endpoint cannot be redirected: the tool is not run, and is "not audited". */
  tool: { spec: string; version: string; telemetry?: AuditControls | undefined };
  /** Runs the tool once with these settings and no memory of an earlier run. It must throw if the tool fails. */
  run(settings: Settings): Promise<void>;
  /** Text from the project that must not be sent, even in an allowed field, by its description. */
  privateText?: Record<string, string> | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done: number; total: number }) => void) | undefined;
}

const SCOPE = {
  code: "redirected_endpoint_only",
  message:
    "Only the URLs and bodies sent to the redirected endpoint during these runs were seen. " +
    "Headers, other connections and events that the tool saves for a later day were not.",
};
const NOT_AUDITED = {
  code: "not_audited",
  message: "Its telemetry, if it has any, was left off. This does not show that it sends nothing.",
};

/** Runs a tool against a loopback endpoint, once with telemetry on and once for each way to opt out. */
export async function auditTelemetry(options: AuditOptions): Promise<TelemetryAudit> {
  const { spec, version, telemetry } = options.tool;
  const head = { kind: "telemetry-audit", schema_version: 1, when: new Date().toISOString() } as const;
  const tool = { spec, version };
  if (!telemetry) {
    const nothing = { sent: null, outside_allowlist: [], opt_outs: [], opt_out_honoured: null };
    const text = `${spec} was not audited: it has no telemetry endpoint that can be redirected.`;
    return {
      ...head,
      conclusion: { tone: "unclear", text },
      caveats: [NOT_AUDITED],
      tool,
      status: "not_audited",
      ...nothing,
    };
  }
  const total = telemetry.optOuts.length + 1;
  const trial = (done: number, label: string, optOut: Settings): Promise<Capture> => {
    options.signal?.throwIfAborted();
    options.onProgress?.({ message: `Running ${spec} with ${label}`, done, total });
    const run = (origin: string): Promise<void> => options.run({ ...telemetry.redirect(origin), ...optOut });
    return capture(telemetry.allowlist, options.privateText ?? {}, run);
  };
  const { findings, ...sent } = await trial(0, "telemetry on", {});
  const optOuts: OptOutTrial[] = [];
  for (const settings of telemetry.optOuts) {
    const { request_count: requests } = await trial(optOuts.length + 1, describe(settings), settings);
    optOuts.push({ settings, requests, honoured: requests === 0 && sent.request_count === 0 ? null : requests === 0 });
  }
  const outcomes = optOuts.map(({ honoured }) => honoured);
  const honoured = outcomes.includes(false) ? false : (outcomes[0] ?? null);
  const body = { sent, outside_allowlist: findings, opt_outs: optOuts, opt_out_honoured: honoured };
  return {
    ...head,
    conclusion: conclude(spec, { findings, ...sent }, optOuts),
    caveats: [SCOPE],
    tool,
    status: "audited",
    ...body,
  };
}

function conclude(spec: string, sent: Capture, optOuts: OptOutTrial[]): TelemetryAudit["conclusion"] {
  const ignored = optOuts.filter(({ honoured }) => honoured === false).map(({ settings }) => describe(settings));
  const outside = sent.findings.length;
  const faults = [
    ...(outside > 0 ? [`sent ${outside} ${outside === 1 ? "kind" : "kinds"} of data outside its allowlist`] : []),
    ...(ignored.length > 0 ? [`kept sending after opting out with ${ignored.join(" or ")}`] : []),
  ];
  if (faults.length > 0) return { tone: "bad", text: `${spec} ${faults.join(", and ")}.` };
  if (sent.request_count === 0) {
    return {
      tone: "unclear",
      text: `${spec} sent nothing to the redirected endpoint, so opting out could not be tested.`,
    };
  }
  const events = sent.events.map(({ event }) => event).join(", ") || "no events";
  const within = `${spec} sent only what its allowlist names (${events})`;
  if (optOuts.length === 0) return { tone: "unclear", text: `${within}, but has no known way to opt out.` };
  return { tone: "good", text: `${within}, and nothing once opted out.` };
}

function describe(settings: Record<string, string>): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
}
