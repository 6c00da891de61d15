import { choiceFlag, integerFlag, numberFlag, textFlag } from "@plumbline/command-line";

/** The flags of both commands that run controls. */
export const controlFlags = {
  controls: textFlag("controls", "A folder of your own controls (default: the shipped ones)"),
  jobs: integerFlag("jobs", "How many controls to run at once (default: one per CPU, at most 4)", 1),
  via: choiceFlag("via", "How to ask a tool that has both (default: the best for each question; cli for controls)", [
    "cli",
    "mcp",
  ]),
  node: textFlag("node", "A Node for tools that need a newer one than this"),
  timeout: numberFlag("timeout", "Seconds allowed for one query (default: 120)", 0.001),
};
