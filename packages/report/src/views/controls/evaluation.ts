import { commandLine, type EvaluationResult, type EvaluationTerm, toolLabel } from "@plumbline/results";
import { code, details, facts, heading, list, paragraph, table } from "../../blocks.js";
import type { Block, Cell, Extent, View } from "../../document.js";
import { bytes, count, environmentFacts, kibibytes, milliseconds, percent, UNMEASURED } from "../../format.js";
import { section } from "../../tidy.js";
import { censusFigures } from "../comparison/census.js";
import { faultBlocks } from "../comparison/faults.js";
import { telemetryAuditBlocks } from "../telemetry.js";
import { languageBlocks } from "../truth/languages.js";
import { controlsBlocks } from "./controls.js";
import { callersFault } from "./faults.js";

export function evaluationView(result: EvaluationResult, extent: Extent): View {
  const { tool, repository, controls, telemetry, decision, not_measured, replay } = result;
  const audit = telemetry?.status === "audited" ? telemetryAuditBlocks(telemetry) : [];
  return {
    title: `Evaluation of ${tool.name} ${tool.version} on ${repository.name}`,
    blocks: [
      ...section("Measured", measuredFacts(result)),
      ...section("Stored calls", ...censusBlocks(result, extent)),
      ...section("Caller queries", ...callersBlocks(result)),
      ...section("What the truth rests on", ...languageBlocks(result.resolvers)),
      ...section("Output of broad and focused commands", lookupTable(result)),
      ...section("Controls", ...(controls ? controlsBlocks(controls) : [])),
      ...section("Licence and what is left behind", footprintFacts(result)),
      ...section("Telemetry", paragraph(telemetry?.conclusion.text ?? "Not audited."), ...audit),
      heading("The decision rule"),
      paragraph("A level is reached when all its terms hold, and those of the level below. Change them with --rule."),
      table(["Level", "Term", "Limit", "Measured", "Holds"], decision.terms.map(termRow)),
      ...section("Not measured", list(not_measured)),
      ...section("Replay", code(replay.map(commandLine).join("\n"))),
      environmentFacts(result.environment),
    ],
  };
}

function censusBlocks({ census, tool: { spec }, caveats }: EvaluationResult, extent: Extent): Block[] {
  if (!census) return [];
  const verified = !caveats.some(({ code }) => code.startsWith("unverified"));
  const tools = [{ spec, label: toolLabel(spec, verified), summary: census, ...census }];
  const { main, more } = censusFigures(tools);
  return [
    ...main,
    details("By language, kind and cause", more),
    ...faultBlocks(tools, { excerpts: census.excerpts, repo: null, extent }),
  ];
}

function measuredFacts({ measured, repository: { name, commit, dirty, languages } }: EvaluationResult): Block {
  const { query_ms: query } = measured;
  const latency =
    query && `${milliseconds(query.median)} median, ${milliseconds(query.min)} to ${milliseconds(query.max)}`;
  return facts(
    ["Repository", `${name}${commit ? ` at ${commit.slice(0, 12)}` : ""}${dirty ? ", modified" : ""}`],
    ["Source files", languages.map((language) => `${count(language.files)} ${language.name}`).join(", ")],
    ["Index time, whole process", milliseconds(measured.index_wall_ms)],
    ["Index time, as the tool reports it", milliseconds(measured.self_reported_index_ms)],
    ["Peak memory, whole tree", kibibytes(measured.peak_rss_kb)],
    ["Installed size", bytes(measured.install_bytes)],
    ["Index size", bytes(measured.index_bytes)],
    ["Files indexed", count(measured.files)],
    ["Nodes / edges", `${count(measured.nodes)} / ${count(measured.edges)}`],
    ["Caller query", latency ?? UNMEASURED],
  );
}

function callersBlocks({ callers, caller_scores = [], caller_unit }: EvaluationResult): Block[] {
  const units = `${caller_unit ?? "file"}s`;
  const scores = caller_scores.map(({ spec, recall, precision }) => [spec, percent(recall), percent(precision)]);
  const rows = callers.map(({ symbol, verdict, expected, returned, missing, unexpected }, index): Cell[] => [
    { text: symbol, link: `callers-${index}` },
    count(expected.length),
    ...[returned, missing, unexpected].map((files) => count(returned && files?.length)),
    { text: verdict, tone: verdict === "pass" ? "good" : verdict === "fail" ? "bad" : "unclear" },
  ]);
  const faults = callers.flatMap((check) => {
    if (check.verdict === "pass") return [];
    const lost = check.lost_by_lookup?.length
      ? ` The graph has calls from ${check.lost_by_lookup.length} of the missing ${units}; the lookup lost them.`
      : "";
    return callersFault(check) + lost;
  });
  const folds = callers.map(({ symbol, file, expected, returned, invocations }, index): Block => {
    const about = facts(
      ["Declared in", file],
      ["Expected", expected.join(", ") || "none"],
      ["Returned", returned === null ? UNMEASURED : returned.join(", ") || "none"],
      ["Asked as", invocations.map(commandLine).join("; ") || UNMEASURED],
    );
    return details(symbol, [about], `callers-${index}`);
  });
  return [
    table(["Tool", "Recall", "Precision"], scores),
    table(["Symbol", `Expected ${units}`, "Returned", "Missing", "Wrong", "Verdict"], rows),
    list(faults),
    details("Every query", folds),
  ];
}

function lookupTable({ lookups }: EvaluationResult): Block {
  const rows = lookups.map(({ symbol, label, scope, ...size }) => [
    symbol,
    label,
    scope,
    count(size.bytes),
    milliseconds(size.wall_ms),
  ]);
  return table(["Symbol", "Command", "Scope", "Bytes", "Time"], rows);
}

function footprintFacts({ tool, left_behind: { files, processes } }: EvaluationResult): Block {
  return facts(
    ["Licence", tool.licence],
    ["Files outside the index", files.join(", ") || "none"],
    ["Processes left running", processes.join(", ") || "none"],
  );
}

function termRow({ level, name, bound, limit, measured, holds }: EvaluationTerm): Cell[] {
  // Rounded against the tool, so that a near miss never reads as the limit itself.
  const round = bound === "min" ? Math.floor : Math.ceil;
  const figure = measured === null ? UNMEASURED : String(round(Number((measured * 1000).toFixed(6))) / 1000);
  return [level, name, String(limit), figure, { text: holds ? "yes" : "no", tone: holds ? "good" : "bad" }];
}
