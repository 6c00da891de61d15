/**
 * Runs a command line in this process, which saves the second that it takes to load the libraries. A test of signals,
 * stdin or memory starts the real command.
 */
export async function commandIn(app: string, cwd: string, args: string[]) {
  const { run } = await import(new URL(`../apps/${app}/dist/index.js`, import.meta.url).href);
  const printed = { stdout: "", stderr: "" };
  const to = (name) => ({ write: (text) => Object.assign(printed, { [name]: printed[name] + text }) });
  const before = process.cwd();
  process.chdir(cwd);
  try {
    return { status: await run(args, { stdout: to("stdout"), stderr: to("stderr") }), ...printed };
  } finally {
    process.chdir(before);
  }
}

export const benchIn = (cwd: string, ...args: string[]) => commandIn("bench", cwd, args);
export const bench = (...args: string[]) => benchIn(process.cwd(), ...args);
export const threeGraphsIn = (cwd: string, ...args: string[]) => commandIn("three-graphs", cwd, args);
