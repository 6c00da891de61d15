import type { AuditControls } from "@plumbline/telemetry";
import type { DocumentedGap } from "../../tool.js";

export const TELEMETRY: AuditControls = {
  redirect: (origin) => ({
    CODEGRAPH_TELEMETRY_ENDPOINT: new URL("/v1/events", origin).href,
    CODEGRAPH_TELEMETRY: undefined,
    DO_NOT_TRACK: undefined,
  }),
  optOuts: [{ CODEGRAPH_TELEMETRY: "0" }, { DO_NOT_TRACK: "1" }],
  allowlist: {
    envelope: ["machine_id", "codegraph_version", "os", "arch", "node_major", "ci", "schema_version", "events"],
    events: {
      index: ["languages", "file_count_bucket", "duration_bucket"],
      install: ["targets", "scope", "kind"],
      uninstall: ["targets"],
      usage_rollup: ["kind", "name", "count", "error_count", "client_name", "client_version"],
    },
  },
};

export const DOCUMENTED_GAPS: DocumentedGap[] = [
  {
    id: "php-qualified-name",
    description: "A PHP class constant or static property reached through a qualified class name is not recorded.",
  },
  {
    id: "php-lowercase-class",
    description: "A PHP class whose name does not start with a capital is not recorded before `::`.",
  },
  {
    id: "php-outside-function",
    description: "A PHP class constant or static property used outside a function or method is not recorded.",
  },
];
