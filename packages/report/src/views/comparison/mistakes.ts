import { type ComparisonResult, causeText, summaryOf } from "@plumbline/results";
import { table } from "../../blocks.js";
import type { Block, Cell } from "../../document.js";
import { count } from "../../format.js";
import { section } from "../../tidy.js";
import { casesLink, faultsId, shownTools } from "./labels.js";

/** Each tool's commonest kinds of mistake, each leading to its proof. `shown` has the ids that the page holds. */
export function mistakeBlocks(result: ComparisonResult, shown: ReadonlySet<string>): Block[] {
  const linked = (text: string, link: string | undefined): Cell =>
    link !== undefined && shown.has(link) ? { text, link } : text;
  const tools = shownTools(result);
  const asked = result.jobs.find(({ name }) => tools.some((tool) => summaryOf(tool, name)?.causes))?.name ?? "";
  const rows = tools.map((tool): Cell[] => {
    const calls = (["wrong", "missing"] as const).map((verdict) => {
      const [cause, total] = Object.entries(tool.summary.edges?.causes[verdict] ?? {})[0] ?? [];
      if (cause === undefined) return tool.summary.edges?.state === "measured" ? "none" : "";
      const share = `${count(total)} of ${count(tool.summary.edges?.[verdict])} calls`;
      return linked(`${causeText(cause)} (${share})`, faultsId(tool.spec, "calls", verdict, cause));
    });
    const tally = summaryOf(tool, asked);
    const [cause, cases] = Object.entries(tally?.causes ?? {})[0] ?? [];
    const answers: Cell =
      cause === undefined
        ? ""
        : {
            text: `${causeText(cause)} (${count(cases)} of ${count(tally?.n)} cases)`,
            ...casesLink(tool, { job: asked, cause: causeText(cause) }),
          };
    return [tool.label, answers, ...calls];
  });
  const columns = ["Tool", `In ${asked} answers`, "In wrong calls", "In missing calls"];
  const used = <Item>(items: Item[]): Item[] => items.filter((_, at) => rows.some((row) => row[at] !== ""));
  const filled = rows.filter((row) => row.slice(1).some((cell) => cell !== ""));
  return section("Commonest mistakes", table(used(columns), filled.map(used)));
}
