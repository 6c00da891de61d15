import {
  type ContextAnswer,
  type ContextAudit,
  type ContextQuestion,
  type ContextServer,
  shortened,
} from "@plumbline/results";
import { chart, details, facts, heading, paragraph, table } from "../../blocks.js";
import type { Block, Cell, View } from "../../document.js";
import { bytes, count, environmentFacts, milliseconds, percent, UNMEASURED } from "../../format.js";

export function contextAuditView(result: ContextAudit): View {
  const { corpus, commit, seed, server_env: env, questions, servers } = result;
  const bars = servers.flatMap(({ name, answers }) =>
    answers.flatMap((answer, index) =>
      answer.bytes === null ? [] : [{ group: `Question ${index + 1}`, series: name, value: answer.bytes }],
    ),
  );
  return {
    title: "Context audit",
    blocks: [
      facts(
        ["Repository", commit ? `${corpus} at ${commit.slice(0, 12)}` : corpus],
        ["Conversation", `questions: ${questions.length}, seed: ${seed}`],
        ["Server variables", env.join(", ") || "none"],
      ),
      summaryTable(servers),
      ...(bars.length > 0 ? [chart("Size of each answer", { type: "bars", axis: "bytes", bars })] : []),
      ...servers.flatMap((server, index) => serverBlocks(server, `server-${index}`, questions)),
      details("Machine", [environmentFacts(result.environment)]),
    ],
  };
}

function summaryTable(servers: ContextServer[]): Block {
  const measures: [string, (server: ContextServer) => string][] = [
    ["Version", ({ version }) => version ?? UNMEASURED],
    ["Tools listed", ({ tools, schema_bytes }) => count(schema_bytes === null ? null : tools.length)],
    ["Schemas", (server) => bytes(server.schema_bytes)],
    ["Instructions", (server) => bytes(server.instruction_bytes)],
    ["Calls that failed", ({ summary }) => `${summary.failed} of ${summary.asked}`],
    ["All answers", ({ summary }) => bytes(summary.bytes)],
    ["Median answer", ({ summary }) => bytes(summary.median_bytes)],
    ["Median latency", ({ summary }) => milliseconds(summary.median_latency_ms)],
    ["Source lines sent again", ({ summary }) => partOf(summary.repeated_lines, summary.source_lines)],
    ["Bytes sent again", ({ summary }) => bytes(summary.repeated_bytes)],
    ["Wanted lines delivered", ({ summary }) => partOf(summary.wanted_delivered, summary.wanted_lines)],
    ["Questions fully answered", ({ summary }) => partOf(summary.fully_delivered, summary.asked)],
  ];
  const rows = measures.map(([label, cell]) => [
    label,
    ...servers.map((server, index) => ({ text: cell(server), link: `server-${index}` })),
  ]);
  return table(["Measure", ...servers.map(({ name }) => name)], rows);
}

function serverBlocks(
  { name, call, answers, tools }: ContextServer,
  id: string,
  questions: ContextQuestion[],
): Block[] {
  if (answers.length === 0) return [];
  const rows = answers.map((answer, index): Cell[] => [
    { text: shortened(questions[index]?.text ?? "", 44), link: `${id}-${index}` },
    answer.status === "failed" ? { text: "failed", tone: "bad" } : bytes(answer.bytes),
    milliseconds(answer.latency_ms),
    count(answer.source_lines),
    count(answer.repeated_lines),
    percent(answer.files[0]?.share),
    partOf(answer.wanted_delivered, answer.wanted_lines),
  ]);
  const schemas = tools.map((tool) => [tool.name, bytes(tool.bytes)]);
  const folds = answers.map((answer, index) => answerDetails(answer, `${id}-${index}`, questions[index]));
  return [
    heading(`${name}: ${call}`),
    table(["Question", "Size", "Latency", "Lines", "Again", "Top file", "Wanted lines"], rows),
    details(`Schemas and answers of ${name}`, [table(["Tool", "Schema"], schemas), ...folds], id),
  ];
}

function answerDetails({ problem, files }: ContextAnswer, id: string, question: ContextQuestion | undefined): Block {
  const wanted = (question?.wanted ?? []).map(({ file, start, end }) => `${file}:${start}-${end}`);
  const rows = files.map((file) => [
    file.file,
    percent(file.share),
    count(file.lines),
    count(file.repeated_lines),
    file.spans.map(({ start, end }) => (start === end ? start : `${start}-${end}`)).join(", "),
  ]);
  const sent: Block =
    rows.length > 0
      ? table(["File", "Share", "Lines", "Again", "Lines sent, without blank ones"], rows)
      : paragraph(problem ?? "The answer holds no source.");
  return details(question?.text ?? "", [facts(["Wanted", wanted.join(", ")]), sent], id);
}

function partOf(part: number | null, whole: number | null): string {
  if (part === null || whole === null) return UNMEASURED;
  return `${count(part)} of ${count(whole)}${whole > 0 ? ` (${percent(part / whole)})` : ""}`;
}
