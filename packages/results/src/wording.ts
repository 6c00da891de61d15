// The runners write a result's sentences and the reports write its tables. These keep the two alike.

/** A count in a conclusion or a caveat: `1 trial`, `1,200 trials`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

/** `a`, `a and b`, `a, b and c` */
export function listed(names: readonly string[], conjunction: string = "and"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

/** Only a perfect score reads 100%, and only nothing reads 0%. */
export function percentText(value: number | null | undefined): string {
  if (value === null || value === undefined) return "no score";
  const rounded = Math.round(value * 100);
  return `${value > 0 && value < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** `FILE:LINE`, or `FILE` for a whole file and its top-level code. */
export function placeText({ file, line }: { file: string; line: number | null }): string {
  return line === null ? file : `${file}:${line}`;
}

export function toolLabel(spec: string, verified: boolean | undefined): string {
  return verified ? spec : `${spec} (unverified)`;
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** Arguments as a line that a POSIX shell would split into the same words. */
export function commandLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
