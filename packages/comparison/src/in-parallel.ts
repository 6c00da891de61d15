import pLimit from "p-limit";

/** After a failure nothing new starts, and the error waits until the work in hand has ended and cleaned up. */
export async function inParallel<T>(items: T[], width: number, work: (item: T) => Promise<void>): Promise<void> {
  const errors: unknown[] = [];
  await pLimit(width).map(items, (item) =>
    errors.length > 0 ? undefined : work(item).catch((error) => errors.push(error)),
  );
  if (errors.length > 0) throw errors[0];
}
