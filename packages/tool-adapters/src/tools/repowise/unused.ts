import { z } from "zod";
import type { CommandMaker } from "../../launch.js";
import { parseOutput, simpleName, stdoutOf } from "../../parsing.js";
import type { Reply } from "../../question.js";
import type { Channel } from "../../tool.js";
import { selectRows } from "../stored-edges.js";

const findingsSchema = z.array(z.object({ file_path: z.string(), symbol_name: z.string().nullish() }));
const FUNCTIONS = "SELECT file_path file, name FROM graph_nodes WHERE kind IN ('function', 'method')";

/** The server lists 25 findings of each tier at most. A finding does not say whether it is a function, so the store does. */
export async function unused(command: CommandMaker, { run, workspace }: Channel, store: string): Promise<Reply> {
  const args = ["dead-code", "--format", "json", "--include-internals", "--no-unreachable"];
  const findings = parseOutput(findingsSchema, stdoutOf(await run(command(workspace, args))));
  const rows = await selectRows<{ file: string; name: string }>(store, FUNCTIONS);
  const functions = new Set(rows.map(({ file, name }) => `${file}\0${name}`));
  const items = findings.flatMap(({ file_path: file, symbol_name: symbol }) =>
    symbol && functions.has(`${file}\0${simpleName(symbol)}`) ? [{ file, symbol }] : [],
  );
  return { status: "answered", items };
}
