/** The folders around a relative path, nearest first and `.` last. */
export function foldersAbove(file: string): string[] {
  const parts = file.split("/").slice(0, -1);
  return [...parts.map((_, index) => parts.slice(0, parts.length - index).join("/")), "."];
}

/** The items whose paths share the most folders with `file`. There are several only if they share equally many. */
export function nearestTo<T>(file: string, items: readonly T[], pathOf: (item: T) => string): T[] {
  for (const folder of items.length > 1 ? foldersAbove(file).slice(0, -1) : []) {
    const inside = items.filter((item) => `${pathOf(item)}/`.startsWith(`${folder}/`));
    if (inside.length > 0) return inside;
  }
  return [...items];
}
