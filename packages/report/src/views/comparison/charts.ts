import type { Rate } from "@plumbline/results";
import { chart } from "../../blocks.js";
import type { Block } from "../../document.js";

/** A job's one picture: the measure that decides it, with its intervals. */
export function chartBlocks(axis: string, tools: { label: string; rate?: Rate | undefined }[]): Block[] {
  const rows = tools.flatMap(({ label, rate }) => {
    const { value = null, interval = null } = rate ?? {};
    return value === null ? [] : { label, value, interval };
  });
  if (rows.length === 0) return [];
  rows.sort((a, b) => b.value - a.value);
  return [chart(`${axis}, with 95% intervals`, { type: "intervals", axis, rate: true, rows })];
}
