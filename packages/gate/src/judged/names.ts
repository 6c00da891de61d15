import type { CallPlace } from "@plumbline/comparison";
import type { Declared } from "@plumbline/truth-readers";

/** A declaration's name in a form that outlives an edit above it. */
export interface LastingName {
  /** The name after those of the classes and functions around it: `Cart.add`. */
  qualified: string;
  /** Its position among the overloads of that name, from 1. Null if it has none. */
  overload: number | null;
  /** Its file has the same bare name in another class or function. */
  isShared: boolean;
}

/** Gives a function that names a place. A place that is no declaration keeps the name that it has. */
export function placeNamer(declarations: readonly Declared[]): (place: CallPlace) => LastingName {
  const byName = new Map<string, Declared[]>();
  for (const declared of declarations) {
    const key = `${declared.file}\0${declared.name}`;
    if (!byName.get(key)?.push(declared)) byName.set(key, [declared]);
  }
  const qualify = ({ name, container, parent }: Declared): string => {
    const around = declarations[parent ?? -1];
    // A Go method or one in a Rust impl lies outside the text of its type.
    const outer = [around && qualify(around), container !== around?.name && container];
    return [...outer, name].filter(Boolean).join(".");
  };
  return ({ file, line, name }) => {
    const namesakes = byName.get(`${file}\0${name}`) ?? [];
    const declared = namesakes.find((each) => each.line === line);
    if (!declared) return { qualified: name, overload: null, isShared: false };
    const qualified = qualify(declared);
    const overloads = namesakes.filter((each) => qualify(each) === qualified);
    const overload = overloads.length > 1 ? overloads.indexOf(declared) + 1 : null;
    return { qualified, overload, isShared: overloads.length < namesakes.length };
  };
}
