import type { StoredTelemetryAudit } from "@plumbline/results";
import { code, details, facts, heading, table } from "../blocks.js";
import type { Block, Cell, View } from "../document.js";
import { count } from "../format.js";

export function auditView(audit: StoredTelemetryAudit): View {
  return { title: `Telemetry audit of ${audit.tool.spec}`, blocks: telemetryAuditBlocks(audit) };
}

/** The body of an audit's report, for results that embed one too. */
export function telemetryAuditBlocks({ tool, sent, outside_allowlist, opt_outs }: StoredTelemetryAudit): Block[] {
  if (sent === null) return [facts(["Telemetry", { text: "not audited", tone: "unclear" }])];
  const events = sent.events.map(({ event, count: times }) => `${event} × ${count(times)}`);
  const findings = outside_allowlist.map((found) => [
    found.reason.replace("_", " "),
    found.name,
    count(found.count),
    found.example,
  ]);
  return [
    facts(
      ["Version", tool.version],
      ["Requests", count(sent.request_count)],
      ["Allowed events", events.join(", ") || "none"],
      ["Outside the allowlist", outside_allowlist.length > 0 ? { text: "see below", tone: "bad" } : "nothing"],
    ),
    table(["Outside the allowlist", "Name", "Times", "Example"], findings),
    table(["Opting out with", "Requests", "Verdict"], opt_outs.map(optOutRow)),
    ...requestBlocks(sent),
  ];
}

function optOutRow({ settings, requests, honoured }: StoredTelemetryAudit["opt_outs"][number]): Cell[] {
  const variables = Object.entries(settings).map((pair) => pair.join("="));
  return [variables.join(" "), count(requests), verdictCell(honoured)];
}

function verdictCell(honoured: boolean | null): Cell {
  if (honoured === null) return { text: "not shown", tone: "unclear" };
  return honoured ? { text: "honoured", tone: "good" } : { text: "ignored", tone: "bad" };
}

function requestBlocks({ requests, request_count }: NonNullable<StoredTelemetryAudit["sent"]>): Block[] {
  const [first, ...others] = requests.map(({ method, path, body }) => code(`${method} ${path}\n${body}`));
  if (first === undefined) return [];
  const summary = `${count(others.length)} more of the ${count(request_count)} requests`;
  return [heading("What was sent"), first, details(summary, others)];
}
