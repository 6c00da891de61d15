import { commandLine, placeText, type ShrinkResult } from "@plumbline/results";
import { facts, paragraph } from "../../blocks.js";
import type { View } from "../../document.js";
import { count, milliseconds } from "../../format.js";
import { languageBlocks } from "../truth/languages.js";
import { sourceBlock } from "./source.js";

export function shrinkView(result: ShrinkResult): View {
  return {
    title: `Shrunk fault of ${result.tool}`,
    blocks: [
      paragraph(result.fault),
      facts(
        ["Control", `${result.out_dir}; its REPLAY.md has the commands`],
        ["Runs", `${count(result.tool_runs)} of the tool, ${count(result.compiler_runs)} of the compiler`],
        ["Time", milliseconds(result.wall_ms)],
      ),
      ...languageBlocks(result.languages),
      ...(result.source ?? []).map(sourceBlock),
    ],
  };
}

type Place = Parameters<typeof placeText>[0];

/** The command that cuts one wrong or missing edge down to a bug report. */
export function shrinkCommand(repo: string, tool: string, from: Place, to: Place): string {
  const edge = ["--from", placeText(from), "--to", placeText(to)];
  return commandLine(["three-graphs", "shrink", "--repo", repo, "--tool", tool, ...edge, "--out-dir", "../fault"]);
}
