import { basename } from "node:path";
import { launch, programArgv } from "../launch.js";
import { QUESTION_KINDS } from "../question.js";
import type { Adapter, ToolFacts } from "../tool.js";
import { LIKE_ANY_TOOL } from "../tools/table.js";
import { jsonProtocol } from "./protocol.js";

/** A user's tool speaks our protocol itself, so there is no adapter in between that could be unverified. */
export function customFacts(path: string): ToolFacts {
  return {
    name: basename(path),
    version: "unknown",
    licence: "unknown",
    role: "custom",
    verified: { cli: true, mcp: false },
    abilities: { cli: [...QUESTION_KINDS], mcp: [] },
  };
}

/** The tool of an `exec:PATH` spec. */
export function execAdapter(path: string): Adapter {
  return {
    ...customFacts(path),
    async prepare({ signal }) {
      const { command, basics, version } = launch({ argv: programArgv(path), build: path, ...LIKE_ANY_TOOL, signal });
      return {
        ...basics,
        ...jsonProtocol(command, customFacts(path)),
        version: await version(),
        indexFolders: [],
        cliNames: [basename(path)],
      };
    },
  };
}
