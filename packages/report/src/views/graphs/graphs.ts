import type { ResultOf } from "@plumbline/results";
import { facts, table } from "../../blocks.js";
import type { View } from "../../document.js";
import { count } from "../../format.js";
import { languageBlocks } from "../truth/languages.js";
import { graphDiffBlocks } from "./diff-blocks.js";
import { judgedListings, listingBlocks } from "./judged.js";
import { edgeScores, scoreTable } from "./scores.js";

export function fingerprintView({ graph, surfaces, rows }: ResultOf<"graph-fingerprint">): View {
  const counts: Record<string, number> = rows;
  const hashes = Object.entries(surfaces).map(([surface, hash]) => [
    surface,
    surface in rows ? count(counts[surface]) : "",
    hash,
  ]);
  return {
    title: "Graph fingerprint",
    blocks: [facts(["Graph", `${graph.path} (${graph.format})`]), table(["Surface", "Rows", "SHA-256"], hashes)],
  };
}

export function diffView(result: ResultOf<"graph-diff">): View {
  const { left, right, judged } = result;
  return {
    title: "Graph diff",
    blocks: [
      facts(["Left", `${left.path} (${left.format})`], ["Right", `${right.path} (${right.format})`]),
      scoreTable(edgeScores(judged), ["Left", "Right"]),
      ...(judged ? judgedListings(judged) : []).flatMap((listing) => listingBlocks(listing)),
      ...languageBlocks(judged?.languages),
      ...graphDiffBlocks(result, { folded: judged !== undefined }),
    ],
  };
}
