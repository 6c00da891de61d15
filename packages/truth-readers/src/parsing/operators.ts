/** One spelling for the name of an operator: `operator+`, `operator bool`, `operator const char*`. */
export function operatorName(written: string): string {
  return written
    .trim()
    .replace(/\s+/g, " ")
    .replace(/ (?!\w)|(?<!\w) /g, "");
}
