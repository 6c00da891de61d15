import {
  type Context,
  choiceListFlag,
  type ExitCode,
  listFlag,
  outputPathFlag,
  produceResult,
  switchFlag,
  textFlag,
} from "@plumbline/command-line";
import type { CheckOptions } from "@plumbline/gate";
import type { CheckResult } from "@plumbline/results";
import type { FlagValues, verdictFlags } from "./timing-flags.js";
import { saveHistory, saveText } from "./timing-output.js";

/** Which gates `check` and `bisect` run, and on what. */
export const gateFlags = {
  gates: choiceListFlag("gates", "Run only these, and fail on one that the tool cannot support", [
    "time",
    "graph",
    "answers",
    "controls",
    "drift",
  ]),
  accept: textFlag("accept", "A file of known losses; a failure prints the lines to add"),
  controls: textFlag("controls", "A folder of your own controls (default: the shipped ones)"),
  only: listFlag("only", "Run only these controls; * stands for any text"),
  quick: switchFlag("Ask only a few questions in the answers gate"),
};

export const checkOutputFlags = {
  comment: outputPathFlag("comment", "Write a pull request comment on a check to this file"),
  // Not an output path, since it may be the file that --accept reads, and is only added to.
  "write-accept": textFlag("write-accept", "Add the lines that accept this check's losses to this file"),
};

export function gateOptions({
  gates,
  accept,
  controls,
  only,
  quick,
}: FlagValues<typeof gateFlags>): Partial<CheckOptions> {
  return { gates, accept, controls, only, quick };
}

/** Writes every output of a check, and gives its exit status. */
export async function produceCheck(
  flags: FlagValues<typeof verdictFlags & typeof checkOutputFlags> & { "bisect-run"?: boolean | undefined },
  context: Context,
  produce: () => Promise<CheckResult>,
): Promise<ExitCode> {
  const { addKnownLosses, doubtAbout } = await import("@plumbline/gate");
  const acceptFile = flags["write-accept"];
  // Adding nothing refuses, before any work, a file that holds something else or cannot be made.
  if (acceptFile !== undefined) await addKnownLosses(acceptFile, []);
  const result = await produceResult(flags, context, produce, { firstScreen: true });
  const { verdict, accept, timings } = result;
  if (flags.comment !== undefined)
    await saveText(context, flags.comment, (await import("@plumbline/report")).renderComment(result));
  await saveHistory(
    flags,
    context,
    timings.map(({ first }) => first),
  );
  if (acceptFile !== undefined) {
    await addKnownLosses(acceptFile, accept.missing);
    if (accept.missing.length > 0) context.io.stderr.write(`Wrote ${acceptFile}. Give it to --accept.\n`);
  } else if (flags.json && accept.missing.length > 0) {
    context.io.stderr.write(
      `To accept the losses, add these lines to the --accept file:\n${accept.missing.join("\n")}\n`,
    );
  }
  const doubt = doubtAbout(result, { bisecting: flags["bisect-run"] });
  if (doubt !== null) throw new Error(doubt);
  return verdict === "fail" ? 1 : 0;
}
