import type { StoredUses } from "@plumbline/results";
import type { Declared } from "@plumbline/truth-readers";
import { z } from "zod";
import type { CallTruth } from "./judged-edge.js";
import { unpack } from "./unpack.js";

const [whole, text] = [z.int().nonnegative(), z.string()];
/** A position in the list of paths, then the fields of a declaration in the order in which `packUses` writes them. */
const rowSchema = z.tuple([
  whole,
  text,
  z.custom<Declared["kind"]>(),
  text.nullable(),
  whole,
  whole,
  whole,
  z.boolean(),
  whole.nullable(),
  z.custom<Declared["origin"]>(),
]);
type Row = z.infer<typeof rowSchema>;
const overridesSchema = z.object({
  overrides: z.array(z.tuple([whole, whole])),
  libraryOverrides: z.array(z.tuple([whole, text])),
});
const ranSchema = z.array(
  z.object({ file: text, line: whole, caller: whole.nullable(), callee: whole, sure: z.boolean() }),
);
const fileSchema = z.object({
  file: text,
  resolver: text,
  packed: text,
  imports: z.array(
    z.object({ specifier: text, line: whole, to: z.union([z.array(text), z.enum(["library", "unknown"])]) }),
  ),
  inactive: z.array(z.tuple([whole, whole])),
  dispatches: z.array(z.tuple([whole, text])).default([]),
});

export function packUses({ declarations, overrides, libraryOverrides = [], files, ran }: CallTruth): StoredUses {
  const paths = new Map<string, number>();
  const rows = declarations.map(
    ({ file, name, kind, container, line, startLine, endLine, local, parent, origin }): Row => {
      if (!paths.has(file)) paths.set(file, paths.size);
      return [paths.get(file) ?? 0, name, kind, container, line, startLine, endLine, local, parent, origin];
    },
  );
  return {
    declarations: JSON.stringify([[...paths.keys()], rows]),
    overrides: JSON.stringify({ overrides, libraryOverrides }),
    files: files.map((each) => JSON.stringify(each)),
    ...(ran && { ran: JSON.stringify(ran) }),
  };
}

export function unpackUses(stored: StoredUses): CallTruth {
  const [paths, rows] = unpack(stored.declarations, z.tuple([z.array(text), z.array(rowSchema)]));
  return {
    declarations: rows.map(([at, name, kind, container, line, startLine, endLine, local, parent, origin], id) => {
      return { id, file: paths[at] ?? "", name, kind, container, line, startLine, endLine, local, parent, origin };
    }),
    ...unpack(stored.overrides, overridesSchema),
    files: stored.files.map((each) => unpack(each, fileSchema)),
    ...(stored.ran !== undefined && { ran: unpack(stored.ran, ranSchema) }),
  };
}
