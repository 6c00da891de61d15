import { DomUtils, parseDocument } from "htmlparser2";

export type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** The outermost element of a build file. */
export function parseXml(text: string | undefined): Element | undefined {
  return parseDocument(text ?? "", { xmlMode: true }).children.find(DomUtils.isTag);
}

/** The elements at the end of a path of names below `parent`, or with no path all of its children. */
export function elementsIn(parent: Element | undefined, ...[name, ...rest]: string[]): Element[] {
  const children = (parent?.children ?? []).filter(DomUtils.isTag);
  if (name === undefined) return children;
  return children.filter((child) => child.name === name).flatMap((at) => (rest[0] ? elementsIn(at, ...rest) : at));
}

/** The text of an element, or of those at the end of a path below it. */
export function textIn(parent: Element | undefined, ...path: string[]): string {
  return DomUtils.textContent(path.length > 0 ? elementsIn(parent, ...path) : (parent ?? [])).trim();
}
