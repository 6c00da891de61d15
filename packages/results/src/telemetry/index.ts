import { z } from "zod";
import { envelope } from "../envelope.js";

const count = z.number().int().nonnegative();

/** What a tool sent to a loopback endpoint, with telemetry on and after each way to opt out. */
export const telemetryAuditSchema = z.object({
  ...envelope("telemetry-audit", 1),
  tool: z.object({ spec: z.string(), version: z.string() }),
  status: z.enum(["audited", "not_audited"]),
  /** With telemetry on. Null when not audited. */
  sent: z
    .object({
      request_count: count,
      /** The first 100, each with up to 64 KiB of its body and the collector's answer. Every request is screened. */
      requests: z.array(z.object({ method: z.string(), path: z.string(), status: z.number(), body: z.string() })),
      events: z.array(z.object({ event: z.string(), count })),
    })
    .nullable(),
  outside_allowlist: z.array(
    z.object({
      /** `unreadable_request`: the collector refused all of it. `private_text`: it holds a name from the project. */
      reason: z.enum([
        "unknown_field",
        "unknown_event",
        "unknown_property",
        "invalid_value",
        "unreadable_request",
        "private_text",
      ]),
      name: z.string(),
      count,
      example: z.string(),
    }),
  ),
  /** `honoured` is null when silence proves nothing, because the tool sent nothing before opting out either. */
  opt_outs: z.array(
    z.object({ settings: z.record(z.string(), z.string()), requests: count, honoured: z.boolean().nullable() }),
  ),
  /** Whether every way to opt out worked; null when that was not shown. */
  opt_out_honoured: z.boolean().nullable(),
});
export type StoredTelemetryAudit = z.infer<typeof telemetryAuditSchema>;

export const telemetrySchemas = [telemetryAuditSchema] as const;
