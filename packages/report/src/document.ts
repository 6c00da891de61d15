import type { ResultKind, ResultOf, StoredInterval } from "@plumbline/results";

export type Tone = "good" | "bad" | "unclear" | "neutral";

/** Always plain text; each format escapes it. */
export type Cell =
  | string
  | {
      text: string;
      /** A lesser figure. */
      note?: string | undefined;
      tone?: Tone;
      /** The `id` of a `details` block, which the HTML opens. */
      link?: string;
      /** With a link to the explorer, the values of its filters, by their names in lower case. */
      view?: Record<string, string>;
    };

/** What a link to a page's explorer names. */
export const EXPLORER_ID = "cases";
/** The outcome that the explorer's "Right for" filter looks for. */
export const RIGHT = "right";

/** The values that something has under each filter, by the filter's name. */
export type Facets = Record<string, string[]>;

export type Chart =
  /** Every sample, one row per arm. */
  | { type: "samples"; unit: string; rows: { label: string; values: number[] }[] }
  /** Estimates with intervals, one row each, against `reference` (no change) and each row's own `limit`. */
  | {
      type: "intervals";
      axis: string;
      reference?: number;
      /** Values run from 0 to 1, and show as percentages. */
      rate?: boolean;
      rows: { label: string; value: number; interval: StoredInterval | null; limit?: number; tone?: Tone }[];
    }
  /** Bars by group and series, in the order given. With `rate`, values run from 0 to 1 and show as percentages. */
  | { type: "bars"; axis: string; rate?: boolean; bars: { group: string; series: string; value: number }[] }
  /** A grid of verdicts. */
  | { type: "matrix"; cells: { row: string; column: string; text: string; tone: Tone }[] };

/** A line of source, or a remark in its place. */
export interface Quote {
  label: string;
  /** `FILE:LINE`, or any other few words. */
  place: string;
  text?: string | null | undefined;
}

/** One case of an explorer. */
export interface ExplorerRow {
  id: string;
  title: string;
  /** One for each of the explorer's columns. */
  cells: Cell[];
  facets: Facets;
  /** Those of each column, which the "Tool" filter chooses among. */
  cellFacets: Facets[];
  /** The columns do not all agree. */
  differs: boolean;
  /** What opens under the row. */
  blocks: Block[];
}

export type Block =
  | { type: "heading"; text: string }
  | { type: "paragraph"; text: string }
  | { type: "list"; items: string[] }
  | { type: "facts"; facts: [label: string, value: Cell][] }
  /** Columns of numbers are aligned to the right by every format. */
  | { type: "table"; columns: string[]; rows: Cell[][] }
  | { type: "code"; text: string }
  /** The lines that prove something, and a command to go on with. */
  | { type: "evidence"; quotes: Quote[]; command?: string | undefined }
  /** Rows that open, with search and filters in HTML. Markdown folds each row, and the terminal leaves them out. */
  | { type: "explorer"; columns: string[]; rows: ExplorerRow[] }
  /** Drawn in HTML only, so a table must carry the same figures. */
  | { type: "chart"; title: string; chart: Chart }
  /** Folded in HTML and Markdown, and left out of the terminal. */
  | { type: "details"; summary: string; id?: string; blocks: Block[] };

/** A result's body. The conclusion above it and the caveats below it come from the result itself. */
export interface View {
  title: string;
  blocks: Block[];
  /** The view left things out. Markdown then says so, and drops more if it must to stay short. */
  abridged?: boolean;
}

/**
 * How much of a large result a view gives: its first `screen`, a `brief` that can be posted, a `page` of a few
 * megabytes, or `all` of it. Most results are small, and their views give the same for each.
 */
export type Extent = "screen" | "brief" | "page" | "all";

export type Views = { [Kind in ResultKind]: (result: ResultOf<Kind>, extent: Extent) => View };

export interface RenderOptions {
  /** Every case and every stored edge, however large that makes the report. */
  all?: boolean | undefined;
}
