import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildTruth, readUses } from "@plumbline/cases";
import { afterAll, expect, it } from "vitest";
import { judgeCalls } from "../src/index.js";

const parent = mkdtempSync(join(tmpdir(), "compiled-"));
afterAll(() => rmSync(parent, { recursive: true }));

function tree(files) {
  const repo = mkdtempSync(join(parent, "tree-"));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repo, file)), { recursive: true });
    writeFileSync(join(repo, file), text);
  }
  return repo;
}

/** The verdict on one edge, whose ends are spelled `file:line:name`. */
async function verdictOn(uses, from, to, site) {
  const [start, end] = [from, to].map((label) => {
    const [file, line, name] = label.split(":");
    return { file, name, line: Number(line), end_line: null, is_file: false };
  });
  const edge = { from: start, to: end, kind: "calls", native_kind: "", ...(site && { site: { line: site } }) };
  for await (const { verdict } of judgeCalls(uses, [edge])) if (verdict !== "missing") return verdict;
}

async function answers(repo, ...cases) {
  writeFileSync(`${repo}.jsonl`, cases.map((each) => JSON.stringify(each)).join("\n"));
  const truth = await buildTruth({ repo, blast: `${repo}.jsonl` });
  return truth.cases.map((found) => found.chain ?? found.files);
}

it("takes a Java caller among overloads from the call's site, and a constructor's user for the class's", async () => {
  const repo = tree({
    "Fare.java": `class Fare {
  static Fare from(String text) { return null; }
  static Fare from(int pence) {
    verify(pence);
    return null;
  }
  static void verify(int pence) {}
  Fare(int pence) {}
}`,
    "Gate.java": "class Gate { Object open() { return new Fare(1); } }",
  });
  const uses = await readUses({ repo });
  const from = (line, site) => verdictOn(uses, `Fare.java:${line}:from`, "Fare.java:7:verify", site);
  expect([await from(3), await from(2, 4), await from(2, 2), await from(2)]).toEqual([
    "right",
    "right",
    "wrong",
    "wrong",
  ]);
  expect(await answers(repo, { kind: "impact", target: "Fare", file: "Fare.java" })).toEqual([["Gate.java"]]);
});

it("does not take the methods of two nested builders for overloads", async () => {
  const repo = tree({
    "Menu.java": `class Menu {
  static class Soup { static class Builder { void build() {} } }
  static class Stew { static class Builder { void build() {} } }
  void cook(Stew.Builder builder) { builder.build(); }
}`,
  });
  const [from, to] = [
    [4, "cook"],
    [2, "build"],
  ].map(([line, name]) => ({ file: "Menu.java", name, line, end_line: null, is_file: false }));
  const found = [];
  for await (const edge of judgeCalls(await readUses({ repo }), [{ from, to, kind: "calls", native_kind: "" }]))
    found.push(`${edge.verdict} ${edge.cause}`);
  expect(found).toEqual(["wrong other_type", "missing node_missing"]);
});

it("convicts an edge to another module's twin, but not where no build chooses", async () => {
  const bell = "package tower; public class Bell { public static void ring() {} }";
  const repo = tree({
    "settings.gradle": "include 'brass', 'iron', 'clock'",
    "brass/src/Bell.java": bell,
    "iron/src/Bell.java": bell,
    "clock/build.gradle": "dependencies { api project(':iron') }",
    "clock/src/Clock.java": "class Clock { void strike() { tower.Bell.ring(); } }",
    "stray/src/Stray.java": "class Stray { void strike() { tower.Bell.ring(); } }",
  });
  const uses = await readUses({ repo });
  const metals = ["iron", "brass"].map((metal) => `${metal}/src/Bell.java`);
  const from = (file) => Promise.all(metals.map((to) => verdictOn(uses, `${file}:1:strike`, `${to}:1:ring`)));
  expect(await from("clock/src/Clock.java")).toEqual(["right", "wrong"]);
  expect(await from("stray/src/Stray.java")).toEqual(["unjudged", "unjudged"]);
  const cases = metals.map((file) => ({ kind: "impact", target: "Bell.ring", file }));
  expect(await answers(repo, ...cases)).toEqual([["clock/src/Clock.java"], []]);
});

it("traces a call from Java through Kotlin and back", async () => {
  const repo = tree({
    "Dock.java": "public class Dock {\n  void moor(Boat boat) { boat.tie(this); }\n  public void hold() {}\n}",
    "Boat.kt": "class Boat {\n    fun tie(dock: Dock) {\n        dock.hold()\n    }\n}\n",
  });
  expect(
    await answers(
      repo,
      { kind: "trace", from: "Dock.moor", to: "Dock.hold" },
      { kind: "impact", target: "Boat.tie", file: "Boat.kt" },
      { kind: "impact", target: "Dock.hold", file: "Dock.java" },
    ),
  ).toEqual([["Dock.moor", "Boat.tie", "Dock.hold"], ["Dock.java"], ["Boat.kt"]]);
});

it("traces a call through a C++ operator", async () => {
  const repo = tree({
    "mask.hpp": "inline int fold(int n) { return n; }\nstruct Mask {\n  int operator~() const { return fold(1); }\n};",
    "flip.cpp": '#include "mask.hpp"\nint flip(Mask mask) { return ~mask; }',
  });
  const impact = { kind: "impact", target: "Mask::operator~", file: "mask.hpp" };
  expect(await answers(repo, { kind: "trace", from: "flip", to: "fold" }, impact)).toEqual([
    ["flip", "Mask.operator~", "fold"],
    ["flip.cpp"],
  ]);
});

it("finds the dependents of a Rust module that a feature replaces", async () => {
  const repo = tree({
    "Cargo.toml": '[package]\nname = "clock"\nedition = "2021"\n[features]\nfrozen = []\n',
    "src/lib.rs":
      '#[cfg(not(feature = "frozen"))]\nmod wall;\n#[cfg(not(feature = "frozen"))]\npub fn stamp() { wall::now() }',
    "src/wall.rs": "pub fn now() {}",
  });
  expect(await answers(repo, { kind: "impact", target: "now", file: "src/wall.rs" })).toEqual([["src/lib.rs"]]);
});
