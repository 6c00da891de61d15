/** A stored object that has not been validated yet. */
export type Stored = Record<string, unknown>;

/** Changes each entry of a list or a record. Anything else is left for the schema to refuse. */
export function mapEach(value: unknown, change: (entry: Stored) => Stored): unknown {
  const changed = (entry: unknown): unknown => (isStored(entry) ? change(entry) : entry);
  if (Array.isArray(value)) return value.map(changed);
  return isStored(value) ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, changed(each)])) : value;
}

export function isStored(value: unknown): value is Stored {
  return typeof value === "object" && value !== null;
}
