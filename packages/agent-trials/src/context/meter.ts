import { mergeSpans } from "@plumbline/context-pack";
import type { ContextAnswer, ContextQuestion } from "@plumbline/results";
import { groupBy } from "@plumbline/safe-files";
import { sum } from "@plumbline/stats";
import { findSource, type SentLine, type SourceTree } from "./find-source.js";

type Sent = SentLine & { repeated: boolean };

/** Measures the answers of one conversation, in order. Unlike a server's ledger, it forgets nothing. */
export class ConversationMeter {
  readonly #tree: SourceTree;
  readonly #held = new Set<string>();

  constructor(tree: SourceTree) {
    this.#tree = tree;
  }

  answered(question: ContextQuestion, text: string, latencyMs: number): ContextAnswer {
    const sent = findSource(text, this.#tree).map((line): Sent => {
      const repeated = this.#held.has(keyOf(line));
      this.#held.add(keyOf(line));
      return { ...line, repeated };
    });
    const repeats = sent.filter(({ repeated }) => repeated);
    const inAnswer = new Set(sent.map(keyOf));
    const wanted = this.#wanted(question);
    const bytes = Buffer.byteLength(text);
    return {
      status: "answered",
      problem: null,
      bytes,
      latency_ms: latencyMs,
      source_lines: sent.length,
      source_bytes: bytesOf(sent),
      repeated_lines: repeats.length,
      repeated_bytes: bytesOf(repeats),
      wanted_lines: wanted.length,
      wanted_in_answer: wanted.filter((key) => inAnswer.has(key)).length,
      wanted_delivered: wanted.filter((key) => this.#held.has(key)).length,
      files: shares(sent, bytes),
      text,
    };
  }

  failed(question: ContextQuestion, problem: string): ContextAnswer {
    return {
      status: "failed",
      problem,
      bytes: null,
      latency_ms: null,
      source_lines: null,
      source_bytes: null,
      repeated_lines: null,
      repeated_bytes: null,
      wanted_lines: this.#wanted(question).length,
      wanted_in_answer: null,
      wanted_delivered: null,
      files: [],
      text: null,
    };
  }

  #wanted({ wanted }: ContextQuestion): string[] {
    const keys = wanted.flatMap(({ file, start, end }) => {
      const lines = this.#tree.linesOf(file).slice(start - 1, end);
      return lines.flatMap((text, offset) => (text === "" ? [] : [keyOf({ file, line: start + offset })]));
    });
    return [...new Set(keys)];
  }
}

function keyOf({ file, line }: Pick<SentLine, "file" | "line">): string {
  return `${line}:${file}`;
}

function bytesOf(lines: Sent[]): number {
  return sum(lines.map(({ bytes }) => bytes));
}

function shares(sent: Sent[], answerBytes: number): ContextAnswer["files"] {
  const files = [...groupBy(sent, ({ file }) => file)].map(([file, lines]) => ({
    file,
    lines: lines.length,
    repeated_lines: lines.filter(({ repeated }) => repeated).length,
    bytes: bytesOf(lines),
    share: bytesOf(lines) / answerBytes,
    spans: mergeSpans(lines.map(({ line }) => ({ start: line, end: line }))),
  }));
  return files.sort((a, b) => b.bytes - a.bytes);
}
