import { textOf, toneOf } from "../cells.js";
import { type Block, type Cell, EXPLORER_ID, type Facets, RIGHT } from "../document.js";
import { anchor } from "./cell.js";
import { escapeHtml } from "./escape.js";

/** Each row is a `details`, so it opens by keyboard and without scripts. Only the filters need the page's script. */
export function drawExplorer(
  { columns, rows }: Extract<Block, { type: "explorer" }>,
  drawBlocks: (blocks: Block[]) => string,
): string {
  // A row names its values by number, which keeps a page of thousands small. The values of one column have a dot before.
  const filters = new Map<string, Map<string, string>>();
  let values = 0;
  const marksOf = (facets: Facets, dot: string): string[] =>
    Object.entries(facets).flatMap(([facet, names]) =>
      names.map((name) => {
        const marks = filters.get(facet) ?? new Map<string, string>();
        filters.set(facet, marks.set(name, marks.get(name) ?? `${dot}${++values}`));
        return marks.get(name) ?? "";
      }),
    );
  const drawn = rows.map(({ id, title, cells, facets, cellFacets, differs, blocks }) => {
    const marks = [
      ...marksOf(facets, ""),
      ...cellFacets.flatMap((own, at) => marksOf(own, ".").map((mark) => at + mark)),
      ...(differs ? ["differs"] : []),
    ];
    const summary = `<summary><span>${escapeHtml(title)}</span>${cells.map(column).join("")}</summary>`;
    return `<details id="${anchor(id)}" data-has="${marks.join(" ")}">${summary}${drawBlocks(blocks)}</details>`;
  });
  const selects = (dotted: boolean): string[] =>
    [...filters]
      .filter(([, marks]) => [...marks.values()][0]?.startsWith(".") === dotted)
      .map(([facet, marks]) =>
        select(
          facet,
          [...marks].sort(([a], [b]) => (a < b ? -1 : 1)),
        ),
      );
  const right = [...filters.values()].find((marks) => marks.has(RIGHT))?.get(RIGHT) ?? ".0";
  const byColumn = (suffix: string): [string, string][] => columns.map((name, at) => [name, `${at}${suffix}`]);
  return `<div id="${anchor(EXPLORER_ID)}" tabindex="-1"><form class="filters" hidden>
<label>Search the titles <input type="search" name="search"></label>
${[...selects(false), select("Tool", byColumn("")), ...selects(true), select("Right for", byColumn(`\\${right}`))].join("\n")}
<label><input type="checkbox" name="differs" value="yes"> Only where tools differ</label>
<output aria-live="polite"></output>
</form>
<div class="explorer" style="--columns: ${Math.max(1, columns.length)}">
<header><span>Case</span>${columns.map(column).join("")}</header>
${drawn.join("\n")}
</div></div>`;
}

function select(label: string, options: [value: string, mark: string][]): string {
  const drawn = options.map(
    ([value, mark]) => `<option value="${escapeHtml(value)}" data-mark="${mark}">${escapeHtml(value)}</option>`,
  );
  const name = label.toLowerCase().replace(/\W+/g, "-");
  return `<label>${escapeHtml(label)} <select name="${name}"><option value="">any</option>${drawn.join("")}</select></label>`;
}

function column(value: Cell): string {
  return `<span${toneOf(value) === "neutral" ? "" : ` class="${toneOf(value)}"`}>${escapeHtml(textOf(value))}</span>`;
}
