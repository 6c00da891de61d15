export {
  type Command,
  type CommandEntry,
  type Context,
  defineCommand,
  type ExitCode,
  type Io,
  type Program,
  type Progress,
} from "./command.js";
export * from "./flags.js";
export { runAsProcess } from "./main.js";
export { checkOutputs, type OutputFlags, type OutputOptions, outputFlags, produceResult } from "./output.js";
export { checkCommandLine, runGuarded, runProgram } from "./program.js";
