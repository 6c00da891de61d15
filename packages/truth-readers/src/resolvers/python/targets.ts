import type { Declaration } from "../../facts.js";
import type { FoundUse, Place } from "../../uses/resolver.js";
import type { Question } from "../lsp/questions.js";
import type { Server } from "../lsp/server.js";
import type { Project } from "./project.js";

const ACCESSOR = /^\s*@(?:[\w.]*\b(?:cached_)?property|\w+\.(getter|setter|deleter))\s*(?:#|$)/m;
const OVERLOAD = /^\s*@(?:\w+\.)?overload\b/m;

/** What a name stands for, from the places that a server gives for it. */
export function meaningOf(
  server: Server,
  project: Project,
  asked: Question,
  places: Place[],
): Pick<FoundUse, "role" | "to"> {
  // For a call of an object the server adds the special method that will run, which is not what the name stands for.
  const isAdded = ({ name }: Place): boolean => name !== asked.name && /^__(?:call|new|init)__$/.test(name);
  const isValue = (place: Place): boolean => !isAdded(place) && project.declarationAt(place)?.kind !== "class";
  const keepsInit = !places.some(isValue);
  // The server lists files in the order in which its threads came to them, and the first place is the main target.
  const named = places
    .filter((place) => !isAdded(place) || (keepsInit && place.name === "__init__"))
    .sort((a, b) => Number(isAdded(a)) - Number(isAdded(b)) || Number(a.file > b.file) - Number(a.file < b.file));
  const [main] = named;
  const declared = main && project.declarationAt(main);
  if (!main || !declared || !/^(?:function|method)$/.test(declared.kind)) return { role: asked.role, to: named };
  const above = ({ startLine, line }: Declaration): string =>
    server
      .linesOf(main.file)
      .slice(startLine - 1, line - 1)
      .join("\n");
  const placeOf = ({ name, line }: Declaration): Place => ({ file: main.file, name, line });
  const { declared: all } = project.moduleOf(main.file);
  const holder = all.get(declared.container ?? "")?.findLast(({ line }) => line < declared.line);
  const siblings = (all.get(main.name) ?? []).filter(
    ({ container, line }) =>
      container === declared.container && (!holder || (holder.line < line && line <= holder.endLine)),
  );
  const others = named.filter(({ file, line }) => file !== main.file || !siblings.some((own) => own.line === line));
  if (asked.member && ACCESSOR.test(above(declared))) {
    const wanted = accessorsRun(server.linesOf(asked.file)[asked.line - 1] ?? "", asked);
    const run = siblings.filter((own) => wanted.includes(ACCESSOR.exec(above(own))?.[1] ?? "getter"));
    return run.length > 0 ? { role: "call", to: [...run.map(placeOf), ...others] } : { role: asked.role, to: named };
  }
  // The signatures of an overloaded function come first, and its body last.
  const isOverloaded = siblings.length > 1 && siblings.some((own) => OVERLOAD.test(above(own)));
  return { role: asked.role, to: isOverloaded ? [...siblings.toReversed().map(placeOf), ...others] : named };
}

function accessorsRun(text: string, { name, column, role }: Question): string[] {
  const after = text.slice(column + name.length);
  if (role === "reference" && /^\s*del\s/.test(text) && /^\s*(?:[,#]|$)/.test(after)) return ["deleter"];
  if (/^\s*(?::[^=]+)?=(?!=)/.test(after) && /^\s*[\w.]+$/.test(text.slice(0, column))) return ["setter"];
  return /^\s*(?:[-+*/%&|^@]|\/\/|\*\*|<<|>>)=/.test(after) ? ["getter", "setter"] : ["getter"];
}
