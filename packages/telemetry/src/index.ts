export { type Allowlist, readAllowlist } from "./allowlist.js";
export { type AuditControls, type AuditOptions, auditTelemetry, type TelemetryAudit } from "./audit.js";
export { startCollector } from "./collector.js";
