import { join, posix } from "node:path";
import { append } from "@plumbline/safe-files";
import type { Sources } from "../../uses/resolver.js";
import { foldersAbove } from "../lists.js";
import type { SourceCopy } from "../source-copy.js";

export const HEADER: RegExp = /\.h(?:h|pp|xx)?$/i;

/** How each file is compiled, by its absolute path: every folder of headers is searched, and no macro is set. */
export function commandsFor({ root, texts }: SourceCopy, { facts }: Sources): Record<string, object> {
  const files = [...texts.keys()];
  const hasCpp = files.some((file) => facts.get(file)?.language === "cpp");
  const byName = new Map<string, string[]>();
  for (const header of files.filter((file) => HEADER.test(file))) append(byName, posix.basename(header), header);
  // The folders from which some include of the repository finds its header.
  const folders = new Set<string>();
  for (const { specifier } of files.flatMap((file) => facts.get(file)?.imports ?? [])) {
    for (const header of byName.get(posix.basename(specifier)) ?? []) {
      if (`/${header}`.endsWith(`/${specifier}`)) folders.add(header.slice(0, -specifier.length - 1) || ".");
    }
  }
  return Object.fromEntries(
    files.map((file) => {
      const isCpp = facts.get(file)?.language === "cpp" || (hasCpp && HEADER.test(file));
      const above = foldersAbove(file);
      const distance = (folder: string): number =>
        above.findIndex((shared) => shared === "." || `${folder}/`.startsWith(`${shared}/`));
      // A quoted include prefers the repository's header, and one in angle brackets the system's.
      const search = [...folders]
        .sort((a, b) => distance(a) - distance(b))
        .flatMap((folder) => [`-iquote./${folder}`, `-idirafter./${folder}`]);
      const language = `-x${isCpp ? "c++" : "c"}${HEADER.test(file) ? "-header" : ""}`;
      const compilationCommand = [
        "clang",
        language,
        isCpp ? "-std=gnu++20" : "-std=gnu17",
        "-w",
        "-ferror-limit=0",
        ...search,
        join(root, file),
      ];
      return [join(root, file), { workingDirectory: root, compilationCommand }];
    }),
  );
}
