import { extname } from "node:path";

/** What a reader knows by sight of one language, or of several that call each other. */
export interface Syntax {
  extensions: string[];
  /** Comments and strings. A comment is in the group `comment`. */
  prose: RegExp;
  /** The code inside a string. */
  interpolation?: RegExp;
  /** Lines that define a function. The group `name` has its name, and `getter` is set if it is used without brackets. */
  definitions: RegExp[];
  /** The same for lines that look like a call, and so are a definition only directly inside a type. */
  members?: RegExp[];
  /** The top of a file holds no statements, so `members` apply there too. */
  declaresAtTop?: boolean;
  /** The line that opens an import. */
  imports?: RegExp;
  /** What follows a name that is called. Absent where a call needs no mark. */
  callMark?: RegExp;
}

const re = String.raw;
const NAME = re`(?<name>[\p{L}_$#][\p{L}\p{N}_$]*)`;
const GENERICS = re`(?:<[^()]*>)?`;
const line = (source: string): RegExp => new RegExp(re`^\s*${source}`, "u");

const SLASHES = re`\/\/.*|\/\*[^]*?(?:\*\/|$)`;
const HASH = re`(?<![$\{])#(?!\[).*`;
const DOUBLE = re`"(?:\\[^]|[^"\\\n])*"`;
const SINGLE = re`'(?:\\[^]|[^'\\\n])*'`;
/** One character alone, so that Rust's lifetimes open no string. */
const CHARACTER = re`'(?:\\.[^'\n]{0,8}|[^'\\\n])'`;
const TRIPLE = re`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)`;
const BRACED = re`\{(?:[^{}]|\{[^{}]*\}){0,400}\}`;
const TEMPLATE = re`\x60(?:\\[^]|\$${BRACED}|[^\x60\\])*\x60?`;
const REGEX_LITERAL = re`\/(?<=[(,=:!&|?] ?\/)(?:\\.|\[[^\]\n]{0,80}\]|[^/\\\n[]){1,300}\/`;
const prose = (comment: string, ...strings: string[]): RegExp =>
  new RegExp([`(?<comment>${comment})`, ...strings].join("|"), "g");
const DOLLAR_BRACED = new RegExp(re`\$${BRACED}`, "g");

const BRACKET = /^[?!]?\.?\s*(::)?(<.*>|\[[^\]]*\])?\s*[(`]/;
const BRACKET_OR_BLOCK = /^\??\s*(<.*>)?\s*[({]/;
const NO_STATEMENT = re`(?!(?:if|else|for|foreach|while|switch|catch|return|throw|new|await|using|lock|synchronized|typedef)\b)`;
/** Modifiers, annotations and a type, then the name and its bracket. */
const TYPED_MEMBER = line(
  re`${NO_STATEMENT}(?![^(]*\bva[lr]\s)(?:(?:[\p{L}\p{N}_$<>\[\],.?*&:@~\s]|\([^()]*\)\s)*?[\s*&:>~])??(?<![@.])${NAME}${GENERICS}\s*\(`,
);
const JS_MODIFIERS = re`(?:(?:public|private|protected|static|readonly|override|abstract|declare|async)\s+)*`;
const JS_FUNCTION = re`(?:async\s*)?(?:function\b|[\w$]+\s*=>|${GENERICS}\((?:.*=>|\s*\{?\s*$))`;

const SYNTAXES: Syntax[] = [
  {
    extensions: [".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs", ".jsx", ".vue", ".svelte", ".astro"],
    prose: prose(re`${SLASHES}|<!--[^]*?(?:-->|$)`, DOUBLE, SINGLE, TEMPLATE, REGEX_LITERAL),
    interpolation: DOLLAR_BRACED,
    definitions: [
      line(re`(?:(?:export|default|declare|async)\s+)*function\b[\s*]*${NAME}`),
      line(re`(?:export\s+)?(?:const|let|var)\s+${NAME}\s*(?::[^=]*)?=\s*(?:[\w.]+\(\s*)?${JS_FUNCTION}`),
      line(re`${JS_MODIFIERS}(?:[\w$]+\.)*${NAME}\s*[:=]\s*${JS_FUNCTION}`),
      line(re`${JS_MODIFIERS}(?<getter>[gs]et)\s+${NAME}\(`),
      line(re`${NO_STATEMENT}${JS_MODIFIERS}\*?${NAME}${GENERICS}\([^()]*\)(?::[^=]*)?\s*\{\s*$`),
    ],
    members: [line(re`${JS_MODIFIERS}\*?\s*${NAME}\??${GENERICS}\(`)],
    imports: /^\s*(import\b(?!\s*[(.])|export\s+(type\s+)?[{*])/,
    callMark: BRACKET,
  },
  {
    extensions: [".java", ".kt", ".kts"],
    prose: prose(SLASHES, TRIPLE, DOUBLE, CHARACTER),
    interpolation: DOLLAR_BRACED,
    definitions: [
      line(
        re`(?=(?<getter>.*\binfix\s)?)(?:@?\w+\s+)*fun\s+(?!interface\b)(?:<.*?>\s*)?(?:[\w.<>?*, ]+\.)?\x60?${NAME}`,
      ),
    ],
    members: [line(re`(?:\w+\s+)*(?<name>constructor|init)\s*[({]`), TYPED_MEMBER],
    imports: /^\s*(import|package)\b/,
    callMark: BRACKET_OR_BLOCK,
  },
  {
    extensions: [".cs"],
    prose: prose(SLASHES, TRIPLE, re`@"(?:""|[^"])*"`, DOUBLE, CHARACTER),
    interpolation: /\{[^{}]*\}/g,
    definitions: [],
    members: [TYPED_MEMBER, line(re`(?<getter>[\w<>\[\],.?\s]+)\s${NAME}\s*(?:\{|=>|$)`)],
    imports: /^\s*(global\s+)?using\s+[\w.\s=]+;/,
    callMark: BRACKET_OR_BLOCK,
  },
  {
    extensions: [".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx"],
    prose: prose(SLASHES, DOUBLE, CHARACTER),
    definitions: [line(re`#\s*define\s+${NAME}\(`)],
    members: [TYPED_MEMBER],
    declaresAtTop: true,
    imports: /^\s*(#\s*include|using)\b/,
    callMark: /^\s*(<.*>)?\s*(\w+\s*)?[({]/,
  },
  {
    extensions: [".dart"],
    prose: prose(SLASHES, TRIPLE, DOUBLE, SINGLE),
    interpolation: DOLLAR_BRACED,
    definitions: [],
    members: [line(re`(?:[\w<>?, ]+\s)?(?<getter>[gs]et)\s+${NAME}`), TYPED_MEMBER],
    declaresAtTop: true,
    imports: /^\s*(import|export|part)\b/,
    callMark: BRACKET,
  },
  {
    extensions: [".rs"],
    prose: prose(SLASHES, re`\br(?<hashes>#*)"[^]*?(?:"\k<hashes>|$)`, re`"(?:\\[^]|[^"\\])*"?`, CHARACTER),
    definitions: [line(re`(?:\w+(?:\([\w: ]+\))?\s+)*fn\s+${NAME}`), line(re`macro_rules!\s*${NAME}`)],
    imports: /^\s*(pub(\([\w: ]+\))?\s+)?use\b/,
    callMark: /^(!|\s*(::<.*>)?\s*\()/,
  },
  {
    extensions: [".py", ".pyi"],
    prose: prose("#.*", TRIPLE, DOUBLE, SINGLE),
    interpolation: /\{[^{}]*\}/g,
    definitions: [line(re`(?:async\s+)?def\s+${NAME}`)],
    imports: /^\s*(import|from\s+\S+\s+import)\b/,
    callMark: BRACKET,
  },
  {
    extensions: [".go"],
    prose: prose(SLASHES, re`\x60[^\x60]*\x60?`, DOUBLE, CHARACTER),
    definitions: [new RegExp(re`^func\s+(?:\([^)]*\)\s*)?${NAME}`, "u")],
    members: [line(re`${NAME}\(`)],
    imports: /^(import|package)\b/,
    callMark: BRACKET,
  },
  {
    extensions: [".swift"],
    prose: prose(SLASHES, TRIPLE, DOUBLE),
    interpolation: /\\\(.*\)/g,
    definitions: [line(re`(?:@?\w+\s+)*func\s+${NAME}`), line(re`(?:\w+\s+)*(?<name>init)[?!]?[<(]`)],
    members: [line(re`(?:@?\w+\s+)*(?<getter>var)\s+${NAME}\s*:[^=]*\{`)],
    imports: /^\s*(@\w+\s+)?import\b/,
    callMark: BRACKET_OR_BLOCK,
  },
  {
    extensions: [".php"],
    prose: prose(`${SLASHES}|${HASH}`, DOUBLE, SINGLE),
    interpolation: /\{\$[^{}]*\}/g,
    definitions: [line(re`(?:\w+\s+)*function\s+&?${NAME}`)],
    imports: /^(use|namespace)\s[^{]*$/,
    callMark: BRACKET,
  },
  {
    extensions: [".rb", ".rake"],
    prose: prose(re`#.*|(?<=\n)=begin[^]*?(?:\n=end|$)`, DOUBLE, SINGLE),
    interpolation: /#\{[^{}]*\}/g,
    definitions: [line(re`(?:\w+\s+)?def\s+(?:\w+\.)?(?<name>[\p{L}\p{N}_]+[?!]?)`)],
    imports: /^\s*require(_relative)?\b/,
  },
  {
    extensions: [".lua"],
    prose: prose(re`--\[=*\[[^]*?(?:\]=*\]|$)|--.*`, DOUBLE, SINGLE),
    definitions: [
      line(re`(?:local\s+)?function\s+(?:\w+[.:])*${NAME}`),
      line(re`(?:local\s+)?(?:\w+\.)*${NAME}\s*=\s*function\b`),
    ],
  },
  {
    extensions: [".sh", ".bash"],
    prose: prose(HASH, DOUBLE, re`'[^'\n]*'`),
    interpolation: /\$\(.*\)/g,
    definitions: [line(re`function\s+(?<name>[\w:.-]+)`), line(re`(?<name>[\w:.-]+)\s*\(\)`)],
  },
  {
    extensions: [".sql"],
    prose: prose(re`--.*|\/\*[^]*?(?:\*\/|$)`, SINGLE),
    definitions: [/^\s*create\s+(?:or\s+replace\s+)?(?:function|procedure|trigger|view)\s+(?:\w+\.)?(?<name>\w+)/i],
  },
  {
    extensions: [".tf", ".hcl", ".tfvars"],
    prose: prose(`${SLASHES}|#.*`),
    definitions: [line(re`(?:resource|data|module|variable|output)\s+(?:"[^"]*"\s+)?"(?<name>[\w-]+)"`)],
  },
];

const BY_EXTENSION = new Map(SYNTAXES.flatMap((syntax) => syntax.extensions.map((ending) => [ending, syntax])));

/** Undefined for a file that is not code, or is in a language that is not known here. */
export function syntaxOf(file: string): Syntax | undefined {
  return BY_EXTENSION.get(extname(file).toLowerCase());
}
