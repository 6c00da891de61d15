import { type ComparedTool, listed } from "@plumbline/results";

export interface Side<Tool = ComparedTool> {
  spec: string;
  tool: Tool;
}

/** Pairs the tools of two results: by spec, then by name (two releases). Two results of one tool each always pair. */
export function pairTools<Tool extends { name: string }>(
  old: Record<string, Tool>,
  next: Record<string, Tool>,
): { pairs: [Side<Tool>, Side<Tool>][]; unpaired: string[] } {
  const [before, after] = [new Set(sidesOf(old)), new Set(sidesOf(next))];
  const pairs: [Side<Tool>, Side<Tool>][] = [];
  const pairBy = (key: (side: Side<Tool>) => string): void => {
    for (const side of [...before]) {
      const alike = (sides: Set<Side<Tool>>): Side<Tool>[] => [...sides].filter((other) => key(other) === key(side));
      const [match, ...rivals] = alike(after);
      if (!match || rivals.length > 0 || alike(before).length > 1) continue;
      pairs.push([side, match]);
      before.delete(side);
      after.delete(match);
    }
  };
  pairBy(({ spec }) => spec);
  pairBy(({ tool }) => tool.name);
  if (pairs.length === 0) pairBy(() => "");
  if (pairs.length === 0) {
    const both = `the old has ${listed(Object.keys(old))}; the new has ${listed(Object.keys(next))}`;
    throw new Error(`The results have no tool in common: ${both}. Choose with --old-tool and --new-tool.`);
  }
  return { pairs, unpaired: [...before, ...after].map(({ spec }) => spec) };
}

export function onlyTool<Tool>(tools: Record<string, Tool>, spec: string | undefined): Record<string, Tool> {
  if (spec === undefined) return tools;
  const side = sidesOf(tools).find((each) => each.spec === spec);
  if (!side) throw new Error(`The result has no tool "${spec}". It has ${listed(Object.keys(tools))}.`);
  return { [spec]: side.tool };
}

function sidesOf<Tool>(tools: Record<string, Tool>): Side<Tool>[] {
  return Object.entries(tools).map(([spec, tool]) => ({ spec, tool }));
}
