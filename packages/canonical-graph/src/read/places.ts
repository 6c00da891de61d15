import type { Connection } from "./connection.js";
import type { NodePlace, Store } from "./store.js";

/** A diff asks for the ends of each changed edge several times, and a lookup can cost two reads of the file. */
const PLACES_REMEMBERED = 50_000;

export function placeFinder(db: Connection, { places }: Store): (id: string) => NodePlace | null {
  const lookup = (from: string): string => `SELECT name, file, line, language FROM ${from} WHERE id = ?`;
  let query = lookup(`(${places})`);
  const plan = db.prepare<[string], { detail: string }>(`EXPLAIN QUERY PLAN ${query}`).all("");
  // Without an index on the id, a diff would scan every node for each changed edge.
  if (plan.some(({ detail }) => detail.startsWith("SCAN"))) {
    db.exec(`CREATE TEMP TABLE places AS ${places}; CREATE INDEX temp.places_by_id ON places(id)`);
    query = lookup("temp.places");
  }
  // One read transaction for all lookups; otherwise each would lock and unlock the file.
  db.exec("BEGIN");
  const statement = db.prepare<[string], NodePlace>(query);
  const known = new Map<string, NodePlace | null>();
  return (id) => {
    if (known.size >= PLACES_REMEMBERED) known.clear();
    if (!known.has(id)) known.set(id, statement.get(id) ?? null);
    return known.get(id) ?? null;
  };
}
