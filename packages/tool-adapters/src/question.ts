export const QUESTION_KINDS = ["retrieve", "impact", "callers", "trace", "changes", "tests", "unused"] as const;
export const ANSWER_STATUSES = ["answered", "not_found", "ambiguous", "unsupported", "failed"] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];
export type AnswerStatus = (typeof ANSWER_STATUSES)[number];

export type Via = "cli" | "mcp";

/** The declaration that a question is about. */
export interface Target {
  /** It may be qualified: `Alarm.Ring`. */
  symbol: string;
  file: string;
}

/** Files are relative to the corpus. */
export type Question =
  | { kind: "retrieve"; text: string }
  | ({ kind: "impact"; depth: number } & Target)
  | ({ kind: "callers" } & Target)
  | ({ kind: "tests" } & Target)
  | { kind: "unused" }
  | { kind: "trace"; from: string; to: string; from_file?: string; to_file?: string }
  | { kind: "changes"; base: string };

export type QuestionOf<Kind extends QuestionKind> = Extract<Question, { kind: Kind }>;

export const MAX_ITEM_TEXT = 200;

/** An item names a function by its `file` with a `symbol`, or with any `line` in it. A bare file names no function. */
export interface Item {
  /** Relative to the corpus, with forward slashes. Empty when the tool names a symbol and no file. */
  file: string;
  /** `name`, or `Owner.name` where the tool says whose member it is. */
  symbol?: string | undefined;
  /** A requirement or task id, for a tool that knows them. */
  id?: string | undefined;
  /** Counted from 1. */
  line?: number | undefined;
  /** 1 for a direct dependent. Absent when the tool does not say. */
  depth?: number | undefined;
  /** The source line that a search matched, cut to 200 characters. */
  text?: string | undefined;
}

/** What an adapter read from a tool's output. For a trace the items are the hops in order; none means no path. */
export interface Reply {
  status: AnswerStatus;
  /** Best first. */
  items?: Item[] | undefined;
  truncated?: boolean | undefined;
  degraded?: boolean | undefined;
  message?: string | undefined;
}

export interface Answer {
  status: AnswerStatus;
  /** Best first. Empty unless the status is `answered`. */
  items: Item[];
  /** The tool cut its list short. */
  truncated: boolean;
  /** The tool ran without a part that it needs for this question. */
  degraded: boolean;
  message: string | null;
  /** Everything that the tool said, with the paths of its workspace made relative. */
  raw: string;
  /** The size of what the tool said, as it said it. */
  bytes: number;
  /** The size of what an agent would read. Absent if that takes another command, and `readSize` was not asked for. */
  read_bytes?: number | undefined;
  /** What an agent would read, with the paths of the workspace made relative. Present exactly when `read_bytes` is. */
  read_text?: string | undefined;
  /** The transport that gave the answer. Where both were used, it is the one that replied last. */
  via: Via;
  /** Null when nothing was run. */
  wall_ms: number | null;
  /** What was run, for a reader to replay: arguments, or an MCP tool's name and its JSON input. */
  invocations: string[][];
}
