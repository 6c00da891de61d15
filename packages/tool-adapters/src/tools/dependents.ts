import type { Reply, Target } from "../question.js";
import type { Channel, Handlers } from "../tool.js";
import { TEST_DEPTH, testsAmong } from "./test-files.js";

/** What depends on a symbol, up to `depth` steps away. Its callers are one step away. */
export type DependentsQuestion = Target & { kind: "impact" | "callers"; depth: number };

/** The handlers of a tool whose best way to find callers and tests is its query for dependents. */
export function byDependents(
  dependents: (question: DependentsQuestion, channel: Channel) => Promise<Reply>,
): Required<Pick<Handlers, "impact" | "callers" | "tests">> {
  return {
    impact: dependents,
    callers: (question, channel) => dependents({ ...question, depth: 1 }, channel),
    tests: async (question, channel) =>
      testsAmong(await dependents({ ...question, kind: "impact", depth: TEST_DEPTH }, channel)),
  };
}
