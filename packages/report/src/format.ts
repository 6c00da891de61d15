import { type Environment, percentText, type StoredInterval } from "@plumbline/results";
import { facts } from "./blocks.js";
import type { Block } from "./document.js";

type Measured = number | null | undefined;
export type Format = (value: Measured) => string;

/** Shown for anything unmeasured, so that it is never read as zero. */
export const UNMEASURED = "n/a";

export const orUnmeasured =
  (format: (value: number) => string): Format =>
  (value) =>
    value === null || value === undefined ? UNMEASURED : format(value);

export const count: Format = orUnmeasured((value) => value.toLocaleString("en-US", { maximumFractionDigits: 1 }));
export const percent: Format = orUnmeasured((value) => `${(value * 100).toFixed(1)}%`);
export const wholePercent: Format = orUnmeasured(percentText);
export const ratio: Format = orUnmeasured((value) => `${value.toFixed(3)}×`);
export const dollars: Format = orUnmeasured((value) => `${value < 0 ? "-" : ""}$${Math.abs(value).toFixed(4)}`);
export const pValue: Format = orUnmeasured((value) => (value < 0.001 ? "<0.001" : value.toFixed(3)));
export const milliseconds: Format = orUnmeasured((value) => {
  const size = Math.abs(value);
  return size >= 10_000
    ? `${(value / 1000).toFixed(1)} s`
    : `${value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2)} ms`;
});
export const bytes: Format = orUnmeasured((value) => {
  const size = Math.abs(value);
  if (size < 1024) return `${Math.round(value)} B`;
  return size < 1024 ** 2 ? `${(value / 1024).toFixed(1)} KiB` : `${count(value / 1024 ** 2)} MiB`;
});
export const kibibytes: Format = orUnmeasured((value) => bytes(value * 1024));

/** `62.0% [55.1%, 68.4%]` */
export function withInterval(format: Format, value: Measured, interval: StoredInterval | null | undefined): string {
  return interval ? `${format(value)} [${format(interval.low)}, ${format(interval.high)}]` : format(value);
}

export function environmentFacts(environment: Environment): Block {
  const { cpu_model, logical_cpus, memory_kb, harness_version, harness_commit, harness_dirty } = environment;
  const commit = harness_commit ? ` at ${harness_commit.slice(0, 12)}${harness_dirty ? ", modified" : ""}` : "";
  return facts(
    ["Machine", `${cpu_model ?? "unknown CPU"}, ${logical_cpus} logical CPUs, ${kibibytes(memory_kb)}`],
    ["System", `${environment.os} ${environment.kernel} ${environment.arch}, Node ${environment.node}`],
    ["Plumbline", `${harness_version}${commit}`],
  );
}
