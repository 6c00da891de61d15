import { z } from "zod";
import { envelope } from "../envelope.js";
import { judgedDiffSchema } from "./judged.js";

export { changeCounts, type JudgedChange, type JudgedChanges, type JudgedDiff, type JudgedTotal } from "./judged.js";

const rowSurface = z.enum(["nodes", "edges", "unresolved_refs", "files"]);
const graphFormat = z.enum(["codegraph", "golden", "graphify", "edge-list"]);
const count = z.number().int().nonnegative();

/** A graph's name by content: SHA-256 in hex, of the whole and of each surface. */
export const graphFingerprintSchema = z.object({
  hash: z.string(),
  surfaces: z.object({
    nodes: z.string(),
    edges: z.string(),
    unresolved_refs: z.string(),
    files: z.string(),
    schema: z.string(),
  }),
  rows: z.object({ nodes: count, edges: count, unresolved_refs: count, files: count, total: count }),
});
export type StoredGraphFingerprint = z.infer<typeof graphFingerprintSchema>;

/** A symbol or a file, as a reader knows it. For an id that no node has, `name` is the id and `file` is null. */
const place = z.object({ name: z.string(), file: z.string().nullable(), line: z.number().nullable() });
/** `from` is the node or file itself, or the source of an edge or a reference. `row` is text, to keep its numbers. */
const changedRow = z.object({
  change: z.enum(["removed", "added"]),
  from: place,
  to: place.nullable(),
  row: z.string(),
  /** Set on an edge that is half of a pair. */
  only: z.enum(["relabelled", "retargeted"]).optional(),
});
/**
 * The changed edges, with each removed row paired to an added one where it can be. A `relabelled` pair joins the same
 * places, and differs in ids or metadata. A `retargeted` pair leaves one call site for two targets.
 */
export const edgeChangesSchema = z.object({ relabelled: count, retargeted: count, removed: count, added: count });
const surfaceDiff = z.object({ left_rows: count, right_rows: count, removed: count, added: count });

/** A grouped diff. Its counts are exact; `omitted_rows` of the changed rows are not listed. */
export const graphDiffSchema = z.object({
  identical: z.boolean(),
  surfaces: z.object({ nodes: surfaceDiff, edges: surfaceDiff, unresolved_refs: surfaceDiff, files: surfaceDiff }),
  schema_changed: z.boolean(),
  /** A unified diff; empty when the schemas are equal. */
  schema_diff: z.string(),
  /** A field that does not apply to the surface, or that its rows lack, is null. */
  groups: z.array(
    z.object({
      surface: rowSurface,
      language: z.string().nullable(),
      kind: z.string().nullable(),
      resolved_by: z.string().nullable(),
      removed: count,
      added: count,
      rows: z.array(changedRow),
    }),
  ),
  omitted_rows: count,
  /** Absent when no edge changed. */
  edge_changes: edgeChangesSchema.optional(),
});
export type StoredGraphDiff = z.infer<typeof graphDiffSchema>;

const graphSource = z.object({ path: z.string(), format: graphFormat });

const fingerprintResult = z.object({
  ...envelope("graph-fingerprint", 1),
  graph: graphSource,
  ...graphFingerprintSchema.shape,
});

const diffResult = z.object({
  ...envelope("graph-diff", 1),
  left: graphSource,
  right: graphSource,
  ...graphDiffSchema.shape,
  /** Present when the diff was given the repository. */
  judged: judgedDiffSchema.optional(),
});

export const graphsSchemas = [fingerprintResult, diffResult] as const;
