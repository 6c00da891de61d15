import type { ResultOf } from "@plumbline/results";
import type { View, Views } from "../../document.js";
import { count } from "../../format.js";
import { languageBlocks } from "../truth/languages.js";
import { graphDiffBlocks } from "./diff-blocks.js";
import { judgedListings, listingBlocks } from "./judged.js";
import { edgeScores, scoreTable } from "./scores.js";

export const graphsViews = { "graph-fingerprint": fingerprintView, "graph-diff": diffView } satisfies Partial<Views>;

function fingerprintView({ graph, surfaces, rows }: ResultOf<"graph-fingerprint">): View {
  const counts: Record<string, number> = rows;
  return {
    title: "Graph fingerprint",
    blocks: [
      { type: "facts", facts: [["Graph", `${graph.path} (${graph.format})`]] },
      {
        type: "table",
        columns: ["Surface", "Rows", "SHA-256"],
        rows: Object.entries(surfaces).map(([surface, hash]) => [
          surface,
          surface in rows ? count(counts[surface]) : "",
          hash,
        ]),
      },
    ],
  };
}

function diffView(result: ResultOf<"graph-diff">): View {
  const { left, right, judged } = result;
  return {
    title: "Graph diff",
    blocks: [
      {
        type: "facts",
        facts: [
          ["Left", `${left.path} (${left.format})`],
          ["Right", `${right.path} (${right.format})`],
        ],
      },
      scoreTable(edgeScores(judged), ["Left", "Right"]),
      ...(judged ? judgedListings(judged) : []).flatMap((listing) => listingBlocks(listing)),
      ...languageBlocks(judged?.languages),
      ...graphDiffBlocks(result, { folded: judged !== undefined }),
    ],
  };
}
