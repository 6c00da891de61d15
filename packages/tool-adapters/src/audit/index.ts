export { auditToolTelemetry, CODEGRAPH_ALLOWLIST } from "./audit-tool.js";
