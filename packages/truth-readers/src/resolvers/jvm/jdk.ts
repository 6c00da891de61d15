import { delimiter } from "node:path";
import { ask, builtProgram, type Command } from "../processes.js";

export const INSTALL_JDK: string =
  process.platform === "darwin" ? "brew install openjdk" : "sudo apt install default-jdk-headless";
const OLDEST = 11;
export const NO_JDK: string = `No JDK of version ${OLDEST} or later is installed.`;
/** These could load an agent or other classes into the compiler. */
const env = {
  CLASSPATH: undefined,
  JAVA_TOOL_OPTIONS: undefined,
  JDK_JAVA_OPTIONS: undefined,
  _JAVA_OPTIONS: undefined,
};
/** The run is short, so the quick compiler and the simple collector take half the CPU time. */
const QUICK = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xss64m",
  "-XX:MaxRAMPercentage=50",
  "-Xms64m",
];

export interface JvmProgram {
  /** The first holds the main class. */
  sources: string[];
  /** Of the JDK, and of whatever is on the class path. */
  version: string;
  classPath?: string;
  /** For both `javac` and `java`. */
  flags?: string[];
}

export async function versionOfJdk(): Promise<string | null> {
  const said = await ask({ file: "javac", args: ["-J-XX:TieredStopAtLevel=1", "-version"], env });
  const version = /^javac (\S+)/.exec(said ?? "")?.[1];
  return version !== undefined && Number.parseInt(version, 10) >= OLDEST ? version : null;
}

/** Builds one of the package's own programs if need be, and gives the command that runs it. */
export async function jvmCommand(program: JvmProgram, signal: AbortSignal | undefined): Promise<Command> {
  const { sources, version, classPath, flags = [] } = program;
  const args = ["-proc:none", "-nowarn", "-cp", classPath ?? ".", ...flags, "-d", ".", ...sources];
  const folder = await builtProgram(sources, version, signal, () => ({ file: "javac", args, env }));
  const path = classPath === undefined ? folder : folder + delimiter + classPath;
  return { file: "java", args: [...QUICK, ...flags, "-cp", path, sources[0]?.replace(/\.java$/, "") ?? ""], env };
}
