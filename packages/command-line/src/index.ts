export { type Command, type Context, defineCommand, type ExitCode, type Io, type Program } from "./command.js";
export * from "./flags.js";
export { runAsProcess } from "./main.js";
export { checkOutputs, outputFlags, produceResult } from "./output.js";
export { checkCommandLine, runGuarded, runProgram } from "./program.js";
