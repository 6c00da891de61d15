export { type Allowlist, readAllowlist } from "./allowlist.js";
export { type AuditOptions, auditTelemetry } from "./audit.js";
export type { TelemetryAudit } from "./audit-result.js";
export { startCollector } from "./collector.js";
