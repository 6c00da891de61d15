import { access } from "node:fs/promises";
import { join } from "node:path";
import { type Declared, forEachEdge, isAt } from "@plumbline/canonical-graph";
import { describeFileError, InputError } from "@plumbline/safe-files";
import { resolveTool, withSession } from "@plumbline/tool-adapters";
import { readFiles } from "@plumbline/truth-readers";
import type { State, Subject } from "./search.js";

/** Whether each release stores an edge of any kind but containment between two places of a source tree. */
export async function edgeSubject(
  places: readonly string[],
  dir: string | undefined,
  signal?: AbortSignal,
): Promise<Subject> {
  if (places.length !== 2 || dir === undefined) {
    throw new Error("--edge takes two places in --dir, such as --edge src/a.ts:2,src/b.ts:7 --dir .");
  }
  const [from, to] = (await Promise.all(places.map((place) => declaredAt(place, dir, signal)))) as [Declared, Declared];
  return {
    name: `the edge from ${places.join(" to ")}`,
    async observe(spec): Promise<State> {
      return withSession(await resolveTool(spec, { signal }), { repo: dir, signal }, async (session) => {
        const index = await session.index();
        const graph = index.status === "failed" ? null : await session.graph();
        if (graph === null) throw new Error(index.message ?? "It has no graph that can be read.");
        let edge = "absent";
        await forEachEdge(graph, (each) => {
          if (each.kind !== "other" && isAt(each.from, from) && isAt(each.to, to)) edge = "present";
        }).finally(() => graph.close());
        return { edge };
      });
    },
  };
}

/** A mistyped line would match no edge in any release, so it is refused. */
async function declaredAt(place: string, root: string, signal: AbortSignal | undefined): Promise<Declared> {
  const [, file = "", digits] = /^(?:\.\/)?(.*?)(?::(\d+))?$/s.exec(place.replaceAll("\\", "/")) ?? [];
  await access(join(root, file)).catch((error: unknown) => {
    throw describeFileError(join(root, file), error);
  });
  if (digits === undefined) return { file, line: null };
  const line = Number(digits);
  const declarations = (await readFiles({ root, files: [file], signal })).facts.get(file)?.declarations;
  const declared = declarations?.find((each) => each.line === line);
  if (declared || !declarations) return { file, line, name: declared?.name, startLine: declared?.startLine };
  throw new InputError(
    file,
    line,
    "no declaration is named on this line. Give the line of the caller's or the callee's name.",
  );
}
