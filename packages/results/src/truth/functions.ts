/** A function of a file, as a truth stores it. */
export interface FunctionSpan {
  /** Its place among the functions of its file, from 0. */
  index: number;
  /** `name` or `Container.name`. Overloads share one. */
  label: string;
  /** The span covers annotations and the body, and leaves out the doc comment. */
  start: number;
  end: number;
  /** For a nested function, the label of the outermost one around it. */
  outer?: string | undefined;
}

/** One line for each function, with tabs between its fields. A large repository has too many for an object each. */
export function packFunctions(spans: readonly FunctionSpan[]): string {
  return spans
    .map(({ start, end, label, outer }) => [start, end, label, ...(outer ? [outer] : [])].join("\t"))
    .join("\n");
}

export function unpackFunctions(packed: string): FunctionSpan[] {
  return (packed === "" ? [] : packed.split("\n")).map((line, index) => {
    const [start, end, label = "", outer] = line.split("\t");
    return { index, label, start: Number(start), end: Number(end), outer };
  });
}

/** How a set of functions spells one of them: `src/cart.ts: Cart.total`. */
export function memberName(file: string, label: string): string {
  return `${file}: ${label}`;
}

export function fileOfMember(member: string): string {
  return member.slice(0, member.lastIndexOf(": "));
}
