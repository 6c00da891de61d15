import { z } from "zod";
import { parseOutput, simpleName, textOf } from "../../parsing.js";
import type { QuestionOf, Reply } from "../../question.js";
import type { Channel } from "../../tool.js";
import { symbolsNamed } from "../layers.js";
import { firstChainOver } from "../overloads.js";
import { selectRows } from "../stored-edges.js";
import { itemOf } from "./context.js";

const pathSchema = z.object({ path: z.array(z.object({ node: z.string() })) });

/** Its path query takes node ids only, so they are looked up in its store. It follows any relation. */
export async function trace(question: QuestionOf<"trace">, { call }: Channel, store: string): Promise<Reply> {
  const idsOf = async (symbol: string, file: string | undefined): Promise<string[]> => {
    const rows = await selectRows<{ id: string }>(
      store,
      "SELECT node_id id FROM graph_nodes WHERE name = ?",
      simpleName(symbol),
    );
    const there = rows.map(({ id }) => id).filter((id) => !file || itemOf(id).file === file);
    return symbolsNamed(symbol, there, (id) => itemOf(id).symbol ?? "");
  };
  const [starts, ends] = [await idsOf(question.from, question.from_file), await idsOf(question.to, question.to_file)];
  if (starts.length === 0 || ends.length === 0) return { status: "not_found" };
  return firstChainOver(starts, (source) =>
    firstChainOver(ends, async (target) => {
      const { path } = parseOutput(
        pathSchema,
        textOf(await call({ name: "get_dependency_path", arguments: { source, target } })),
      );
      return { status: "answered", items: path.map(({ node }) => itemOf(node)) };
    }),
  );
}
