import { forEachSurface } from "./for-each-surface.js";
import { perSurface, type RowSurface } from "./form/surfaces.js";
import type { Graph } from "./graph.js";
import { type Digest, digester } from "./read/digest.js";

/** The hash and the row count of each surface. */
export async function surfaceDigests(graph: Graph): Promise<Record<RowSurface, Digest>> {
  const digests = perSurface((): Digest => ({ hash: "", count: 0 }));
  await forEachSurface(async (surface) => {
    digests[surface] = await (graph.digest?.(surface) ?? digestOf(graph.chunks(surface)));
  });
  return digests;
}

async function digestOf(chunks: AsyncIterable<string>): Promise<Digest> {
  const { add, finish } = digester();
  for await (const chunk of chunks) add(chunk);
  return finish();
}
