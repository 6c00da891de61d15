import { defineCommand, listFlag, outputFlags, produceResult, textFlag } from "@plumbline/command-line";
import { gateFlags, gateOptions } from "../check-flags.js";
import { experimentFlags } from "../timing-flags.js";

const required = (name: string, describe: string) => ({ ...textFlag(name, describe), demandOption: true }) as const;

export default defineCommand({
  options: {
    tool: required("tool", "The name of a tool that is installed from a registry"),
    from: required("from", "A release on one side of the change"),
    to: required("to", "A release on the other side"),
    control: textFlag("control", "Follow one control: its folder, or the id of a shipped one"),
    edge: listFlag("edge", "Follow one edge in --dir: FILE:LINE,FILE:LINE, the caller's name and the callee's"),
    ...gateFlags,
    gates: { ...gateFlags.gates, describe: "Follow the verdict of bench check with these gates" },
    dir: experimentFlags.dir,
    corpora: experimentFlags.corpora,
    runs: experimentFlags.runs,
    config: experimentFlags.config,
    ...outputFlags,
  },
  examples: [
    [
      "bench bisect --tool codegraph --from 1.2.0 --to 1.6.1 --control js-test-global-homonym",
      "When did a control break?",
    ],
    ["bench bisect --tool codegraph --from 1.2.0 --to 1.6.1 --gates graph --dir .", "When was a true edge lost?"],
  ],
  async run(flags, context) {
    const { runBisect } = await import("@plumbline/gate");
    const { tool, from, to, control, edge, dir, corpora, runs, config } = flags;
    const { signal, onProgress } = context;
    const subject = { control, edge, dir, corpora, runs, config, ...gateOptions(flags) };
    const options = { tool, from, to, ...subject, signal, onProgress };
    const result = await produceResult(flags, context, () => runBisect(options));
    return result.first_after === null ? 1 : 0;
  },
});
