import { z } from "zod";
import { parseOutput, simpleName, stdoutOf } from "../../parsing.js";
import type { Item, Reply } from "../../question.js";
import type { Channel, Command, Handlers, Workspace } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";
import { symbolsNamed } from "../layers.js";
import { unionOver } from "../overloads.js";
import { selectRows } from "../stored-edges.js";

/** The most that it accepts. */
const LIMIT = 5000;
const NODES = "SELECT project, qualified_name id, name, label, file_path file, start_line line FROM nodes WHERE";
type Node = Record<"project" | "id" | "name" | "label" | "file", string> & { line: number };

const groupSchema = z.object({ qn_prefix: z.string(), rows: z.array(z.tuple([z.string(), z.number()], z.unknown())) });
const traceSchema = z.object({
  callers: z.object({ groups: z.array(groupSchema) }),
  truncated: z.boolean().optional(),
});

/** Its replies hold qualified names and no files, so both ways are looked up in its store. */
export function handlersOver(
  call: (workspace: Workspace, name: string, input: object) => Command,
  storeOf: (workspace: Workspace) => string,
): Handlers {
  const dependents = async (question: DependentsQuestion, { run, workspace }: Channel): Promise<Reply> => {
    const store = storeOf(workspace);
    const named = await selectRows<Node>(store, `${NODES} name = ?`, simpleName(question.symbol));
    const there = named.filter(({ file }) => !question.file || file === question.file);
    const targets = symbolsNamed(question.symbol, there, ({ id }) => id);
    if (targets.length === 0) return { status: "not_found" };
    if (new Set(targets.map(({ file }) => file)).size > 1) return { status: "ambiguous" };
    const input = {
      project: targets[0]?.project,
      direction: "inbound",
      include_tests: true,
      limit: LIMIT,
      format: "json",
      depth: question.depth,
      ...(question.kind === "impact" && { edge_types: ["CALLS", "USAGE", "INHERITS", "IMPLEMENTS"] }),
    };
    return unionOver(
      targets.map(({ id }) => id),
      async (function_name) => {
        const said = stdoutOf(await run(call(workspace, "trace_path", { ...input, function_name })));
        const { callers, truncated } = parseOutput(traceSchema, said);
        const depths = new Map(
          callers.groups.flatMap(({ qn_prefix, rows }) =>
            rows.map(([name, hop]) => [qn_prefix ? `${qn_prefix}.${name}` : name, hop]),
          ),
        );
        const found = await selectRows<Node>(
          store,
          `${NODES} qualified_name IN (SELECT value FROM json_each(?))`,
          JSON.stringify([...depths.keys()]),
        );
        return {
          status: "answered",
          items: found.map((node) => ({ ...itemOf(node), depth: depths.get(node.id) })),
          truncated,
        };
      },
    );
  };
  return byDependents(dependents);
}

function itemOf({ label, name, file, line }: Node): Item {
  return label === "File" || label === "Module" ? { file } : { file, symbol: name, line };
}
