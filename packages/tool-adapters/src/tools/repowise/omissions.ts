import { z } from "zod";
import type { CommandMaker } from "../../launch.js";
import { jsonOf, operand, parseOutput, stdoutOf } from "../../parsing.js";
import type { Channel } from "../../tool.js";

/** What a reply left out to fit its budget, by the name of the list or block that each part belongs to. */
export type Omitted = (name: string) => unknown[];
export type Recover = (reply: string, channel: Channel) => Promise<Omitted>;

const refsSchema = z.object({
  _meta: z.object({ omitted: z.object({ refs: z.array(z.string()) }).optional() }).optional(),
});

/** `expand` prints all that a reference stands for. The server's `get_symbol` cuts it to the same budget again. */
export function recoverWith(command: CommandMaker): Recover {
  return async (reply, { run, workspace }) => {
    const documents: string[] = [];
    for (const ref of parseOutput(refsSchema, reply)._meta?.omitted?.refs ?? []) {
      documents.push(stdoutOf(await run(command(workspace, ["expand", operand(ref.replace("repowise#", ""))]))));
    }
    return readOmissions(documents);
  };
}

/** A section is a row such as `==== TARGET :: callers beyond cap=50 ====`, and then JSON. */
export function readOmissions(documents: string[]): Omitted {
  const sections = documents.flatMap((document) => document.split(/^==== /m).slice(1));
  return (name) =>
    sections.flatMap((section) => {
      const headingEnd = section.indexOf("\n");
      const label = section.slice(0, headingEnd).split(" :: ").at(-1);
      return label?.startsWith(`${name} `) ? (jsonOf(section.slice(headingEnd)) ?? []) : [];
    });
}
