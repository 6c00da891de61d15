import type { ResultOf } from "@plumbline/results";
import type { Allowlist } from "./allowlist.js";
import { type Exchange, startEndpoint } from "./endpoint.js";

const MAX_REQUESTS_KEPT = 100;
const MAX_FINDINGS = 1000;
const MAX_EXAMPLE_LENGTH = 200;

type Audit = ResultOf<"telemetry-audit">;
type Finding = Audit["outside_allowlist"][number];
export type Capture = NonNullable<Audit["sent"]> & { findings: Finding[] };

/**
 * Everything that reaches a new endpoint during `run`. Each run has an endpoint of its own, so that a late request
 * is never counted against the next. `privateText` maps a description to text that should never leave the machine.
 */
export async function capture(
  allowlist: Allowlist,
  privateText: Record<string, string>,
  run: (origin: string) => Promise<void>,
): Promise<Capture> {
  const requests: Capture["requests"] = [];
  const events = new Map<string, number>();
  const findings = new Map<string, Finding>();
  let count = 0;
  const onExchange = (exchange: Exchange): void => {
    const { method, path, status, body } = exchange;
    count += 1;
    if (count <= MAX_REQUESTS_KEPT) requests.push({ method, path, status, body });
    for (const { event } of exchange.batch?.events ?? []) events.set(event, (events.get(event) ?? 0) + 1);
    for (const finding of findingsOf(exchange, privateText)) {
      const key = `${finding.reason} ${finding.name}`;
      const known = findings.get(key);
      if (known) known.count += 1;
      else if (findings.size < MAX_FINDINGS) findings.set(key, finding);
    }
  };
  const endpoint = await startEndpoint({ port: 0, allowlist, waitFor: () => 0, onExchange });
  try {
    await run(endpoint.origin);
  } finally {
    await endpoint.close();
  }
  const eventCounts = [...events].map(([event, times]) => ({ event, count: times }));
  return { request_count: count, requests, events: eventCounts, findings: [...findings.values()] };
}

function findingsOf(
  { method, path, body, problem, rejections }: Exchange,
  privateText: Record<string, string>,
): Finding[] {
  const finding = (reason: Finding["reason"], name: string, example: string): Finding => ({
    reason,
    name: name.slice(0, MAX_EXAMPLE_LENGTH),
    count: 1,
    example: example.slice(0, MAX_EXAMPLE_LENGTH),
  });
  const everything = `${path}\n${body}`.toLowerCase();
  return [
    ...(problem === null ? [] : [finding("unreadable_request", `${method} ${path}`, problem)]),
    ...rejections.map(({ reason, name, value }) => finding(reason, name, show(value))),
    ...Object.entries(privateText)
      .filter(([, text]) => everything.includes(text.toLowerCase()))
      .map(([name, text]) => finding("private_text", name, text)),
  ];
}

function show(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return "(nested too deeply to show)";
  }
}
