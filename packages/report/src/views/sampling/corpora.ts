import type { CorporaResult } from "@plumbline/results";
import { table } from "../../blocks.js";
import type { Cell, View } from "../../document.js";
import { count } from "../../format.js";

export function corporaView({ corpora }: CorporaResult): View {
  const rows = corpora.map((corpus): Cell[] => [
    corpus.name,
    corpus.commit?.slice(0, 12) ?? corpus.source,
    corpus.tag ?? "",
    corpus.subdir,
    count(corpus.expected_files),
    count(corpus.expected_loc),
    {
      text: corpus.state.replace("_", " "),
      tone: corpus.state === "ready" ? "good" : corpus.fetched ? "bad" : "neutral",
    },
    count(corpus.actual_files),
    count(corpus.actual_loc),
  ]);
  const columns = ["Corpus", "Pin", "Tag", "Folder", "Files", "Lines", "State", "Files found", "Lines found"];
  return { title: "Corpora", blocks: [table(columns, rows)] };
}
