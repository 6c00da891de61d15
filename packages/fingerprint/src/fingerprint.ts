import { hash } from "node:crypto";
import {
  forEachSurface,
  type Graph,
  type OpenOptions,
  ROW_SURFACES,
  type RowSurface,
  withGraph,
} from "@plumbline/canonical-graph";
import type { StoredGraphFingerprint } from "@plumbline/results";

export type Surface = RowSurface | "schema";
export type Fingerprint = StoredGraphFingerprint;

const SURFACES: readonly Surface[] = [...ROW_SURFACES, "schema"];

/** Names a graph by its content. `graph` is an open graph, or the path of anything that `openGraph` reads. */
export function fingerprintGraph(graph: string | Graph, options: OpenOptions = {}): Promise<Fingerprint> {
  return withGraph(graph, fingerprintOpenGraph, options);
}

/** The hash of a graph whose surfaces have these hashes. */
export function graphHash(surfaces: Fingerprint["surfaces"]): string {
  return hash("sha256", SURFACES.map((surface) => `${surface} ${surfaces[surface]}\n`).join(""));
}

/** The surfaces on which two graphs differ, in canonical order. */
export function differingSurfaces(left: Fingerprint, right: Fingerprint): Surface[] {
  return SURFACES.filter((surface) => left.surfaces[surface] !== right.surfaces[surface]);
}

async function fingerprintOpenGraph(graph: Graph): Promise<Fingerprint> {
  const surfaces = { nodes: "", edges: "", unresolved_refs: "", files: "", schema: hash("sha256", graph.schema) };
  const rows = { nodes: 0, edges: 0, unresolved_refs: 0, files: 0, total: 0 };
  await forEachSurface(async (surface) => {
    const digest = await graph.digest(surface);
    surfaces[surface] = digest.hash;
    rows[surface] = digest.count;
    rows.total += digest.count;
  });
  return { hash: graphHash(surfaces), surfaces, rows };
}
