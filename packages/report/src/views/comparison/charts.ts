import type { Rate } from "@plumbline/results";
import type { Block } from "../../document.js";

/** A job's one picture: the measure that decides it, with its intervals. */
export function chartBlocks(axis: string, tools: { label: string; rate?: Rate | undefined }[]): Block[] {
  const rows = tools.flatMap(({ label, rate }) => {
    const { value = null, interval = null } = rate ?? {};
    return value === null ? [] : { label, value, interval };
  });
  if (rows.length === 0) return [];
  const chart = { type: "intervals", axis, rate: true, rows: rows.sort((a, b) => b.value - a.value) } as const;
  return [{ type: "chart", title: `${axis}, with 95% intervals`, chart }];
}
