import { buildTruth } from "@plumbline/cases";
import { describe, expect, it } from "vitest";
import { expectVerdicts, tree } from "./verdicts.js";

describe("Python", () => {
  it("follows decorators, callbacks and getattr", () =>
    expectVerdicts(
      {
        "a.py": `def retried(times):
    def apply(fn):
        def attempt():
            return fn()
        return attempt
    return apply
@retried(2)
def fetch(): pass
def idle(): pass
def main(): fetch()
def plain(): idle()
def run(step): step()
def start(): run(plain)
class Walker:
    def find(self, kind): return getattr(self, "on_" + kind)
    def walk(self): self.find("leaf")()
    def on_leaf(self): pass
`,
      },
      {
        "main > fetch": "right",
        "a.py > apply": "unjudged",
        "fetch > retried": "unjudged",
        "main > attempt": "unjudged",
        "attempt > fetch": "unjudged",
        "run > plain": "unjudged",
        "walk > on_leaf": "unjudged",
        "run > idle": "wrong",
        "plain > attempt": "wrong",
        "main > on_leaf": "unjudged",
        "plain > on_leaf": "wrong",
      },
    ));

  it("calls a property, and leaves special methods unjudged", () =>
    expectVerdicts(
      {
        "lock.py": `class Lock:
    @property
    def owner(self): return 1
    @owner.setter
    def owner(self, who): pass
    def __enter__(self): pass
    def __len__(self): return 0
    def __call__(self): pass
    def __getitem__(self, at): pass
`,
        "use.py": `from lock import Lock
def read(lock: Lock): return lock.owner
def write(lock: Lock):
    lock.owner = 2
def hold(thing):
    with thing: pass
def size(thing): return len(thing)
def press(thing): thing()
def first(lock: Lock): return lock[0]
def nothing(): return 1
`,
      },
      {
        "read > lock.py:owner:3": "right",
        "write > lock.py:owner:5": "right",
        "write > lock.py:owner:3": "wrong",
        "hold > __enter__": "unjudged",
        "size > __len__": "unjudged",
        "press > __call__": "unjudged",
        "first > __getitem__": "unjudged",
        "nothing > __enter__": "wrong",
      },
    ));

  it("infers what an unannotated function returns, and convicts no namesake by it", () =>
    expectVerdicts(
      {
        "a.py": `class Van:
    def load(self): pass
class Ship:
    def load(self): pass
def hire(): return Van()
def move(): hire().load()
def sail(): Ship().load()
`,
      },
      { "move > Van.load": "right", "move > Ship.load": "unjudged", "sail > Van.load": "wrong" },
    ));

  it("reaches the body of the base's overloaded method through super", () =>
    expectVerdicts(
      {
        "a.py": `from typing import overload
class Base:
    @overload
    def get(self, key: int) -> int: ...
    @overload
    def get(self, key: str) -> str: ...
    def get(self, key): return key
class Left(Base):
    def go(self): return super().get(1)
class Right(Base):
    def get(self, key): pass
`,
      },
      { "go > a.py:get:7": "right", "go > Right.get": "wrong" },
    ));

  it("takes the last binding of a name, and either of two in branches", () =>
    expectVerdicts(
      {
        "plain.py": "def fee(): pass\ndef tag(): pass\ndef dump(): pass\n",
        "local.py": "def fee(): pass\n",
        "rules.py": `from plain import *
from local import *
def tag(): pass
if input():
    def dump(): pass
def work(): fee(); tag(); dump()
`,
        "main.py": "import rules\nfrom rules import tag as mark\ndef dotted(): rules.fee()\ndef renamed(): mark()\n",
      },
      {
        "work > local.py:fee": "right",
        "work > plain.py:fee": "wrong",
        "work > rules.py:tag": "right",
        "work > plain.py:tag": "wrong",
        "work > plain.py:dump": "right",
        "work > rules.py:dump": "right",
        "dotted > local.py:fee": "right",
        "dotted > plain.py:fee": "wrong",
        "renamed > rules.py:tag": "right",
        "renamed > plain.py:tag": "wrong",
      },
    ));

  it("gives a script the module beside it, and no top-level name to a part of a namespace", () =>
    expectVerdicts(
      {
        "db.py": "def connect(): pass\n",
        "app.py": "import db\ndef serve(): db.connect()\n",
        "tools/db.py": "def connect(): pass\n",
        "tools/seed.py": "from db import connect\ndef seed(): connect()\n",
        "src/acme/csv/__init__.py": "def reader(): pass\ndef sniff(): pass\n",
        "src/acme/load.py": "import csv\nfrom acme.csv import sniff\ndef load(): csv.reader(sniff())\n",
      },
      {
        "serve > db.py:connect": "right",
        "seed > tools/db.py:connect": "right",
        "seed > db.py:connect": "wrong",
        "load > sniff": "right",
        "load > reader": "wrong library_namesake",
      },
    ));

  it.each([
    ["a package", { "shop/__init__.py": "", "shop/till/__init__.py": "" }],
    ["a namespace", {}],
  ])("reads a folder inside %s under its own name", (_, marks) =>
    expectVerdicts(
      {
        ...marks,
        "shop/till/pay.py": "from shop.till.sums import add\ndef pay(): add()\n",
        "shop/till/sums.py": "def add(): pass\n",
      },
      { "pay > add": "right" },
      "shop/till",
    ),
  );
});

describe("C", () => {
  const files = {
    "sum.h": "#define TWICE(n) ((n) * 2)\nint add(int a, int b);\nint spare(void);\n",
    "again.h": "int add(int a, int b);\n",
    "sum.c": '#include "sum.h"\nint add(int a, int b) { return a + b; }\nint spare(void) { return 0; }\n',
    "main.c": `#include "sum.h"
#include "again.h"
int main(void) { return TWICE(add(1, 2)); }
int apply(int (*step)(void)) { return step(); }
`,
  };

  it("scores macros apart, and takes a prototype for neither a callee nor a value", () =>
    expectVerdicts(files, {
      "main > TWICE": "macros right",
      "apply > TWICE": "macros wrong",
      "main > sum.c:add": "calls right",
      "main > sum.h:add:2": "calls right",
      "sum.c:add > sum.h:add:2": "unjudged own_prototype",
      "sum.c:spare > sum.h:spare:3": "unjudged own_prototype",
      "sum.c:add > sum.c:add": "wrong self_loop",
      "apply > sum.c:spare": "wrong",
    }));

  it("takes no prototype for a dependent", async () => {
    const asked = ["add", "spare"].map((target) => JSON.stringify({ kind: "impact", target, file: "sum.c" }));
    const blast = `${tree({ "blast.jsonl": asked.join("\n") })}/blast.jsonl`;
    const { cases } = await buildTruth({ repo: tree(files), blast });
    expect(cases).toMatchObject([
      { files: ["main.c"], related_files: ["again.h", "sum.h"] },
      { files: [], related_files: ["sum.h"] },
    ]);
  });
});

it("chooses the caller among overloads by the site", () =>
  expectVerdicts(
    {
      "price.cpp": "void check() {}\nvoid of(int) {}\nvoid of(double) {\n  check();\n}\n",
    },
    {
      "price.cpp:of:2 > check @4": "right",
      "price.cpp:of:3 > check": "right",
      "price.cpp:of:2 > check": "wrong other_caller",
    },
  ));
