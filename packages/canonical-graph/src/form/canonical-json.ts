import { compareBytes } from "./byte-order.js";
import { canonicalNumber } from "./canonical-number.js";

const MAX_NESTING = 100;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them unescaped in a string.
const PLAIN_STRING = /"[^"\\\u0000-\u001f\ud800-\udfff]*"/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const LITERAL = /true|false|null/y;

export class JsonSyntaxError extends SyntaxError {
  /** Where in the text the fault is. */
  readonly offset: number;

  constructor(problem: string, offset: number) {
    super(problem);
    this.offset = offset;
  }
}

/**
 * Rewrites JSON text compactly, with its keys in UTF-8 order at every depth. It works on the text because
 * `JSON.parse` cannot tell `1.0` from `1`, and rounds 64-bit integers.
 */
export function canonicalJson(text: string): string {
  const reader = new Rewriter(text);
  const value = reader.value(0);
  reader.end();
  return value;
}

interface Member {
  name: string;
  text: string;
}

class Rewriter {
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  value(depth: number): string {
    if (depth > MAX_NESTING) this.fail(`nested deeper than the limit of ${MAX_NESTING} levels`);
    const next = this.peek();
    if (next === '"') return this.string();
    if (next === "{") return this.object(depth);
    if (next === "[") return this.array(depth);
    const number = this.match(NUMBER);
    return number === null ? (this.match(LITERAL) ?? this.fail("expected a value")) : canonicalNumber(number);
  }

  end(): void {
    if (this.peek() !== undefined) this.fail("unexpected text after the value");
  }

  private object(depth: number): string {
    this.at += 1;
    if (this.take("}")) return "{}";
    const members: Member[] = [];
    let sorted = true;
    do {
      if (this.peek() !== '"') this.fail("expected a name in double quotes");
      const key = this.string();
      if (!this.take(":")) this.fail("expected a colon");
      const name = key.includes("\\") ? (JSON.parse(key) as string) : key.slice(1, -1);
      const previous = members.at(-1);
      if (previous && compareBytes(previous.name, name) >= 0) sorted = false;
      members.push({ name, text: `${key}:${this.value(depth + 1)}` });
    } while (this.take(","));
    if (!this.take("}")) this.fail("expected a comma or }");
    if (!sorted) members.sort((a, b) => compareBytes(a.name, b.name));
    let text = "";
    for (const [index, member] of members.entries()) {
      // Of two members with one name the last wins, as in every JSON parser.
      if (members[index + 1]?.name !== member.name) text += text === "" ? member.text : `,${member.text}`;
    }
    return `{${text}}`;
  }

  private array(depth: number): string {
    this.at += 1;
    if (this.take("]")) return "[]";
    let text = this.value(depth + 1);
    while (this.take(",")) text += `,${this.value(depth + 1)}`;
    if (!this.take("]")) this.fail("expected a comma or ]");
    return `[${text}]`;
  }

  private string(): string {
    const plain = this.match(PLAIN_STRING);
    if (plain !== null) return plain;
    let end = this.at + 1;
    while (end < this.text.length && this.text[end] !== '"') end += this.text[end] === "\\" ? 2 : 1;
    try {
      const text = JSON.stringify(JSON.parse(this.text.slice(this.at, end + 1)));
      this.at = end + 1;
      return text;
    } catch {
      return this.fail("a string is unfinished, or holds a bad escape or a raw control character");
    }
  }

  private match(pattern: RegExp): string | null {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return null;
    const token = this.text.slice(this.at, pattern.lastIndex);
    this.at = pattern.lastIndex;
    return token;
  }

  private take(char: string): boolean {
    if (this.peek() !== char) return false;
    this.at += 1;
    return true;
  }

  /** The next character that is not white space. */
  private peek(): string | undefined {
    let char = this.text[this.at];
    while (char === " " || char === "\n" || char === "\t" || char === "\r") char = this.text[++this.at];
    return char;
  }

  private fail(problem: string): never {
    throw new JsonSyntaxError(problem, this.at);
  }
}
