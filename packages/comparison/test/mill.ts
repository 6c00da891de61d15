import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildTruth } from "@plumbline/cases";
import { createScratchDir } from "@plumbline/safe-files";
import { afterAll, vi } from "vitest";

const SOURCES = {
  "src/stone.ts": `export class Stone {
  grind() {}
  dress() {}
}
export class Pestle {
  grind() {}
}
`,
  "src/mill.ts": `import { Pestle, Stone } from "./stone";
export function turn(stone: Stone) {
  stone.grind();
}
export function crush(pestle: Pestle) {
  pestle.grind();
}
export function guess(thing: any) {
  thing.grind();
}
export function hopper(stone: Stone) {
  function feed() {
    stone.grind();
  }
  return feed;
}
function forgotten() {
  onlyForgotten();
}
function onlyForgotten() {}
function handedOn() {}
function lookedUp() {}
function loops() {
  loops();
}
export const table = [handedOn, "lookedUp"];
`,
  "src/wheel.ts": `import { crush, turn } from "./mill";
import { Stone } from "./stone";
export function spin() {
  turn(new Stone());
}
export function race() {
  turn(new Stone());
}
export function idle() {
  crush(null as never);
}
`,
  "src/river.ts": `import { spin } from "./wheel";
export function flow() {
  spin();
}
export function rain() {
  flow();
}
export function dry() {}
export function pick(from: any, name: string) {
  from[name]();
}
`,
  "src/gate.ts": "export class Gate {\n  open() {}\n}\nexport const open = (gate: Gate) => gate.open();\n",
  "src/bell.ts": `export function timed(): any {}
export class Bell {
  @timed()
  ring() {}
  toll() {
    timed();
  }
}
`,
  "src/many.ts": Array.from({ length: 400 }, (_, at) => `export function f${at}() {}\n`).join(""),
  "src/boot.ts": 'import { Stone } from "./stone";\nnew Stone().grind();\n',
  "src/other.ts": 'import { Pestle } from "./stone";\nnew Pestle().grind();\n',
};

/** A small TypeScript project, whose compiler is always there, and the truth of some cases about it. */
export function openMill() {
  const scratch = createScratchDir("test");
  afterAll(() => scratch.remove());
  vi.stubEnv("PLUMBLINE_CACHE", join(scratch.path, "cache"));
  const repo = join(scratch.path, "mill");
  for (const [file, text] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(repo, file)), { recursive: true });
    writeFileSync(join(repo, file), text);
  }
  return { repo, truthOf: (options) => buildTruth({ repo, ...options }) };
}

/** A tool that gives these items, each written `file`, `file:line` or `file#symbol`. */
export const saying =
  (...places: string[]) =>
  () => ({
    status: "answered",
    items: places.map((place) => {
      const [, file, line, symbol] = /^([^:#]*)(?::(\d+))?(?:#(.+))?$/.exec(place) ?? [];
      return { file: `src/${file}`, line: line && Number(line), symbol };
    }),
  });
