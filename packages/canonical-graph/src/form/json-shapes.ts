import { compareBytes } from "./byte-order.js";
import { canonicalJson } from "./canonical-json.js";

const MAX_SHAPES = 16;
const MAX_MEMBERS = 16;
// Scalars that are their own canonical form. With so few digits, a decimal is the shortest spelling of its float.
const SCALAR = String.raw`"[^"\\\x00-\x1f\ud800-\udfff]*"|0|-?[1-9]\d{0,14}|(?:0|[1-9]\d{0,5})\.(?:0|\d{0,3}[1-9])|true|false|null`;
const FLAT_OBJECT = new RegExp(String.raw`^\{(?:"\w+":(?:${SCALAR})(?:,(?=")|\}$)){1,${MAX_MEMBERS}}(?<=\})$`);
const MEMBER_NAME = new RegExp(String.raw`"(\w+)":(?:${SCALAR})[,}]`, "g");

interface Shape {
  /** Captures each value of an object with these names in this order. */
  pattern: RegExp;
  /** In sorted order: the text that goes before a value, and the capture that holds it. */
  members: { prefix: string; capture: number }[];
}

/**
 * Gives a faster `canonicalJson` for one column. Its values differ, but nearly all are flat objects with one of a few
 * lists of names, so each such list is compiled into a pattern that only has to put the values in order.
 */
export function shapeAwareCanonicalJson(): (text: string) => string {
  const shapes: Shape[] = [];
  return (text) => {
    for (const { pattern, members } of shapes) {
      const values = pattern.exec(text);
      if (values === null) continue;
      let canonical = "";
      for (const { prefix, capture } of members) canonical += prefix + values[capture];
      return `${canonical}}`;
    }
    const shape = shapes.length < MAX_SHAPES ? shapeOf(text) : null;
    if (shape) shapes.push(shape);
    return canonicalJson(text);
  };
}

function shapeOf(text: string): Shape | null {
  if (!FLAT_OBJECT.test(text)) return null;
  const names = Array.from(text.matchAll(MEMBER_NAME), ([, name = ""]) => name);
  if (new Set(names).size < names.length) return null;
  return {
    pattern: new RegExp(`^\\{${names.map((name) => `"${name}":(${SCALAR})`).join(",")}\\}$`),
    members: names
      .toSorted(compareBytes)
      .map((name, index) => ({ prefix: `${index === 0 ? "{" : ","}"${name}":`, capture: names.indexOf(name) + 1 })),
  };
}
