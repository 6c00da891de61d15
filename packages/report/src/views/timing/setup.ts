import { type TimingResult, type TimingSettings, toolLabel } from "@plumbline/results";
import { details, facts, paragraph, table } from "../../blocks.js";
import type { Block } from "../../document.js";
import { bytes, count, environmentFacts } from "../../format.js";
import { ARMS } from "./cells.js";

const SHORT_HASH = 16;

const CACHE_MODES: Record<TimingSettings["cache_mode"], string> = {
  warm: "warm; cold means only that no index exists",
  "per-file": "corpus and index evicted file by file before each cold step",
  "whole-cache": "dropped in full before each cold step",
};

/** The two builds, and each machine that measured them. */
export function buildBlocks(result: TimingResult): Block[] {
  const rows = ARMS.map((arm) => {
    const { spec, version, size_bytes, sha256, verified } = result[arm];
    return [arm, toolLabel(spec, verified), version, bytes(size_bytes), sha256.slice(0, SHORT_HASH)];
  });
  const { shards, settings } = result;
  const machines = shards.flatMap(({ index, environment }) => [
    paragraph(settings.shard_count > 1 ? `Shard ${index} of ${settings.shard_count}` : ""),
    environmentFacts(environment),
  ]);
  return [table(["Arm", "Tool", "Version", "Size", "SHA-256"], rows), ...machines];
}

/** What a reader needs to repeat the experiment. */
export function setupDetails(result: TimingResult): Block {
  const { settings, corpora } = result;
  const builds = ARMS.map((arm) => {
    const { path, sha256, commit, release } = result[arm];
    return [arm, commit ?? release ?? "not stated", sha256, path, settings.thread_env[arm].join(", ") || "none"];
  });
  const pins = corpora.map((corpus) => [
    corpus.name,
    corpus.commit ?? corpus.integrity ?? "none",
    corpus.tag ?? "-",
    ...[corpus.files, corpus.loc, corpus.copied_files, corpus.skipped_symlinks].map(count),
  ]);
  const runs =
    settings.max_runs === null ? `${settings.runs}` : `${settings.runs} to ${settings.max_runs}, until decided,`;
  const about = facts(
    ["Command", result.argv.join(" ") || "called as a library"],
    ["Started", result.when],
    ["Runs", `${runs} per arm and cell; the first is discarded`],
    ["Order", settings.order],
    ["Page cache asked for", CACHE_MODES[settings.cache_mode]],
    ["Memory", `the peak of the whole process tree (${result.environment.rss_collector})`],
    ["Skipped steps", settings.skipped_steps.join(", ") || "none"],
    ["Diff description", result.diff_description ?? "none"],
  );
  return details("Settings, builds and corpora", [
    about,
    table(["Arm", "Commit or release", "SHA-256", "Path", "Thread variables"], builds),
    table(["Corpus", "Pin", "Tag", "Source files", "LOC", "Copied", "Skipped symlinks"], pins),
  ]);
}
