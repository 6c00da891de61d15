import { type Edge, type Endpoint, isAt } from "@plumbline/canonical-graph";
import type { Control, ControlEndpoint, EdgeRule } from "@plumbline/cases";
import { type ControlEdgeCheck, placeText } from "@plumbline/results";
import type { DocumentedGap } from "@plumbline/tool-adapters";

const EDGES_SHOWN = 5;

/** Checks a control's `require` and `forbid` in a stored graph. */
export function judgeEdges(
  { require, forbid }: Pick<Control, "require" | "forbid">,
  edges: readonly Edge[],
  gaps: readonly DocumentedGap[] = [],
): ControlEdgeCheck[] {
  const dependencies = edges.filter(({ kind }) => kind !== "other");
  const leaving = ({ from }: EdgeRule): Edge[] => dependencies.filter((edge) => isIn(edge.from, from));
  const matching = (rule: EdgeRule): Edge[] =>
    leaving(rule).filter(({ to, kind }) => isIn(to, rule.to) && (rule.kind ?? kind) === kind);

  const required = require.map((rule): ControlEdgeCheck => {
    if (matching(rule).length > 0) return check("require", rule, null);
    const documented_gap = gaps.find(({ id }) => id === rule.gap)?.description ?? null;
    return { ...check("require", rule, "The edge is missing.", leaving(rule)), documented_gap };
  });
  const forbidden = forbid.map((rule) => {
    const offending = matching(rule);
    if (offending.length > 0) return check("forbid", rule, "The edge is there.", offending);
    // With no required edge to show that the tool read the source, an empty graph would pass.
    const unseen = require.length === 0 && !edges.some(({ from, to }) => isIn(from, rule.from) || isIn(to, rule.from));
    const doubt = `The graph has nothing at ${placeText(rule.from)}, so this proves nothing.`;
    return check("forbid", rule, unseen ? doubt : null);
  });
  return [...required, ...forbidden];
}

function isIn(node: Endpoint, { file, line, declarations }: ControlEndpoint): boolean {
  return [{}, ...declarations].some((declared) => isAt(node, { ...declared, file, line }));
}

function check(
  rule: ControlEdgeCheck["rule"],
  { from, to, kind }: EdgeRule,
  message: string | null,
  found: Edge[] = [],
): ControlEdgeCheck {
  const nodeAt = (node: Endpoint): string => placeText({ file: node.file, line: node.is_file ? null : node.line });
  return {
    rule,
    from: placeText(from),
    to: placeText(to),
    kind,
    verdict: message === null ? "pass" : "fail",
    message,
    found: found.slice(0, EDGES_SHOWN).map((edge) => ({
      from: nodeAt(edge.from),
      from_name: edge.from.name,
      to: nodeAt(edge.to),
      to_name: edge.to.name,
      kind: edge.kind,
    })),
    documented_gap: null,
  };
}
