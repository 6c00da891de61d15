import { append } from "@plumbline/safe-files";
import type { FoundUse, Place, Sources } from "../../uses/resolver.js";
import type { Project } from "./project.js";
import { platformMarkOf, signatureOf } from "./source-files.js";

interface Twin {
  place: Place;
  signature: string;
  isCommon: boolean;
}

/** A Kotlin `expect` declaration and its `actual` ones are twins, of which any is right. The `expect` one comes first. */
export function platformTwins(
  texts: Map<string, string>,
  project: Project,
  { facts }: Sources,
): (use: FoundUse) => FoundUse["to"] {
  const groups = new Map<string, Twin[]>();
  for (const [file, text] of texts) {
    if (!/\b(?:expect|actual)\s/.test(text) || facts.get(file)?.language !== "kotlin") continue;
    const lines = text.split("\n");
    let commonUntil = 0;
    for (const declaration of facts.get(file)?.declarations ?? []) {
      const { name, container, line, endLine } = declaration;
      const mark = platformMarkOf(declaration, lines);
      if (mark === "expect") commonUntil = Math.max(commonUntil, endLine);
      if (mark === undefined && line > commonUntil) continue;
      const twin = {
        place: { file, line, name },
        signature: signatureOf(declaration, lines),
        isCommon: mark !== "actual",
      };
      append(groups, `${project.files.get(file)?.package} ${container} ${name}`, twin);
    }
  }
  const twins = new Map<string, Place[]>();
  /** A call of one of these may seem to lead to a library, where the platform's twin is an alias for a library's class. */
  const expected = new Set<string>();
  for (const group of groups.values()) {
    group.sort((a, b) => Number(b.isCommon) - Number(a.isCommon));
    for (const { place, signature, isCommon } of group) {
      const alike = group.filter((other) => other.signature === signature);
      const places = (alike.length > 1 ? alike : group).map((other) => other.place);
      twins.set(`${place.line} ${place.name} ${place.file}`, places);
      if (isCommon && signature.includes("(")) expected.add(place.name);
    }
  }
  return ({ name, member, to }) => {
    if (typeof to === "string") return member && expected.has(name) ? "unknown" : to;
    return to.flatMap((place) => twins.get(`${place.line} ${place.name} ${place.file}`) ?? place);
  };
}
