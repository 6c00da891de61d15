import { posix } from "node:path";
import { foldersAbove } from "../lists.js";
import { type Element, elementsIn, parseXml, textIn } from "../xml.js";

/** `$([MSBuild]::GetPathOfFileAbove('name', 'start'))`, or the same with the folder for its result. */
const FILE_ABOVE = /\$\(\[MSBuild\]::(GetPathOfFileAbove|GetDirectoryNameOfFileAbove)\(([^()]*)\)\)/gi;
const COMPARISON = /^\s*'([^'$]*)'\s*([=!])=\s*'([^'$]*)'\s*$/;

export interface Item {
  /** In lower case, as are the names of its attributes and child elements in `data`. */
  type: string;
  data: Map<string, string>;
  /** Its condition could not be evaluated. */
  isDoubtful: boolean;
}

export interface ProjectFile {
  property(name: string): string;
  items: Item[];
  /** The paths in a list, from the repository's root. They may hold wildcards, and properties that have no value here. */
  pathsIn(list: string | undefined): string[];
}

/**
 * Reads the properties and items of an MSBuild project and of the files that it imports. Nothing is run. The
 * repository's root stands for `/`, and a condition that is more than one comparison is taken to hold.
 */
export function readProjectFile(project: string, read: (file: string) => string | undefined): ProjectFile {
  const { dir, name } = posix.parse(`/${project}`);
  const properties = new Map([
    ["msbuildprojectdirectory", dir],
    ["msbuildprojectname", name],
    ["configuration", "Debug"],
  ]);
  const fromRoot = (folder: string, path: string): string =>
    posix.resolve(folder, path.trim().replaceAll("\\", "/")).slice(1);
  const fileAbove = (start: string, wanted: string): string =>
    foldersAbove(posix.join(start, "x"))
      .map((folder) => posix.join(folder, wanted))
      .find((file) => read(file) !== undefined) ?? "";
  const expand = (text: string, file: string): string => {
    const here = posix.join("/", posix.dirname(file), "/");
    const lookUp = (key: string): string | undefined =>
      key === "msbuildthisfiledirectory"
        ? here
        : key === "msbuildthisfile"
          ? posix.basename(file)
          : properties.get(key);
    return text
      .replace(/\$\((\w+)\)/g, (whole, key: string) => lookUp(key.toLowerCase()) ?? whole)
      .replace(FILE_ABOVE, (_, call: string, list: string) => {
        const [first = "", second = ""] = list.split(",").map((each) => each.trim().replace(/^['`"]|['`"]$/g, ""));
        if (/Path/i.test(call)) return `/${fileAbove(fromRoot(here, second), first)}`;
        return posix.dirname(`/${fileAbove(fromRoot(here, first), second)}`);
      });
  };
  const holds = ({ attribs: { Condition } }: Element, file: string): boolean | undefined => {
    if (!Condition) return true;
    const [, left, sign, right = ""] = COMPARISON.exec(expand(Condition, file)) ?? [];
    return left === undefined ? undefined : (left.toLowerCase() === right.toLowerCase()) === (sign === "=");
  };
  const groups: { group: Element; file: string; isDoubtful: boolean }[] = [];
  const imported = new Set<string>();
  const walk = (parent: Element | undefined, file: string, isDoubtful: boolean): void => {
    for (const element of elementsIn(parent).filter((each) => holds(each, file) !== false)) {
      const inDoubt = isDoubtful || !holds(element, file) || element.name === "Otherwise";
      if (element.name === "ItemGroup") groups.push({ group: element, file, isDoubtful: inDoubt });
      else if (element.name === "Import")
        load(fromRoot(`/${posix.dirname(file)}`, expand(element.attribs.Project ?? "", file)), inDoubt);
      else if (/^(?:PropertyGroup|ImportGroup|Choose|When|Otherwise)$/.test(element.name)) walk(element, file, inDoubt);
      else if (parent?.name === "PropertyGroup") {
        const [key, value] = [element.name.toLowerCase(), expand(textIn(element), file)];
        // A value that may not apply replaces no other, but symbols are added to those before them.
        if (!inDoubt || !properties.has(key) || key === "defineconstants") properties.set(key, value);
      }
    }
  };
  const load = (file: string, isDoubtful = false): void => {
    if (file === "" || file.includes("$(") || imported.has(file)) return;
    imported.add(file);
    walk(parseXml(read(file)), file, isDoubtful);
  };
  load(fileAbove(dir.slice(1), "Directory.Build.props"));
  load(project);
  load(fileAbove(dir.slice(1), "Directory.Build.targets"));
  // As in MSBuild, every property is set before any item is read.
  const items = groups.flatMap(({ group, file, isDoubtful }) =>
    elementsIn(group)
      .filter((item) => holds(item, file) !== false)
      .map((item): Item => {
        const children = elementsIn(item).map((child): [string, string] => [child.name, textIn(child)]);
        const data = [...Object.entries(item.attribs), ...children];
        return {
          type: item.name.toLowerCase(),
          data: new Map(data.map(([key, value]) => [key.toLowerCase(), expand(value, file)])),
          isDoubtful: isDoubtful || !holds(item, file),
        };
      }),
  );
  return {
    property: (key) => properties.get(key.toLowerCase()) ?? "",
    items,
    pathsIn: (list = "") => list.split(";").flatMap((path) => (path.trim() ? fromRoot(dir, path) : [])),
  };
}
