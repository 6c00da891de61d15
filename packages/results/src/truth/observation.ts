import { z } from "zod";
import { envelope } from "../envelope.js";

/** Positions in `places`, with spaces between. A large suite has too many for a line each. */
const positions = z.string().regex(/^[\d ]*$/);

const placeSchema = z.object({
  file: z.string(),
  line: z.number(),
  /**
   * `function`: one that starts here was entered. `block`: code in a function's body ran here. `line`: this line ran,
   * though it may only have declared a function.
   */
  sort: z.enum(["function", "block", "line"]),
  /** A function's name as the runtime has it. Empty for one without, and `<module>` for a class body or, at line 0, a file. */
  name: z.string().optional(),
});
export type ObservedPlace = z.infer<typeof placeSchema>;

/** What a run of a repository's tests did. */
export const observationSchema = z.object({
  ...envelope("observation", 1),
  corpus: z.string(),
  commit: z.string().nullable(),
  /** Of the files with these `extensions`. A record is refused for any other source. */
  content_hash: z.string(),
  extensions: z.array(z.string()),
  /** Null when coverage was read from a file. */
  run: z.object({ command: z.array(z.string()), exit_code: z.number().nullable(), wall_ms: z.number() }).nullable(),
  /** The test runners that were seen, or the format of the coverage file. */
  runners: z.array(z.string()),
  places: z.array(placeSchema),
  /** `crashed`: one of its tests ended before it could say what it ran. `unknown`: the coverage file does not say. */
  tests: z.array(
    z.object({ file: z.string(), outcome: z.enum(["passed", "failed", "crashed", "unknown"]), ran: positions }),
  ),
  /** What ran outside any test: at import, or while tests were collected. */
  at_import: positions,
  /**
   * The caller's and the callee's positions in `places`, the line of the call, and 1 if the callee is a generator or a
   * coroutine, whose caller is whoever first advanced it. Empty where the runner cannot show calls.
   */
  calls: z.array(z.string().regex(/^\d+ \d+ \d+ [01]$/)),
});
export type Observation = z.infer<typeof observationSchema>;

export function unpackPositions(packed: string): number[] {
  return packed.split(" ").filter(Boolean).map(Number);
}
