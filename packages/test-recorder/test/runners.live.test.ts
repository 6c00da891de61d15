import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { cacheDir } from "../../safe-files/src/index.js";
import { installJest, installPytest, PYTHONS } from "./runners.mjs";

const REAL_CACHE = cacheDir();
// Imported late, since it moves the cache.
const { NODE_SHOP, nodeShop, observed } = await import("./shop.js");
const { readCalls } = await import("../../cases/src/index.js");

const PYTHON_SHOP = {
  "cart.py": `def register(function):
    def wrapper():
        return function()
    return wrapper
@register
def total():
    return sorted([1], key=rank)
def rank(item):
    return item
def items():
    yield 1
    yield 2
def drain(source):
    for _ in source:
        pass
def connect():
    pass
def disconnect():
    pass
def threaded():
    pass
def spawned():
    pass
def forked():
    pass
def cases():
    return [1]
def hot():
    pass
def idle():
    pass
`,
  "conftest.py": `import pytest, cart
@pytest.fixture(scope="session")
def database():
    yield cart.connect()
    cart.disconnect()
`,
  "test_a.py": `import cart, multiprocessing, subprocess, sys, threading
def test_a(database):
    cart.total()
    cart.drain(cart.items())
    for _ in range(20100):
        cart.hot()
    for worker in threading.Thread(target=cart.threaded), multiprocessing.get_context("fork").Process(target=cart.forked):
        worker.start()
        worker.join()
    subprocess.run([sys.executable, "-c", "import cart; cart.spawned()"], env={"PYTHONPATH": "."}, check=True)
`,
  "test_b.py": `import cart, pytest
@pytest.mark.parametrize("case", cart.cases())
def test_b(database, case):
    cart.hot()
    assert not cart.total()
`,
  "test_c.py": "import cart\ndef test_c():\n    cart.rank(1)\n",
};

vi.stubEnv("PYTHONPATH", await installPytest());

describe.each(PYTHONS)("pytest on %s", (python) => {
  it.each([[[]], [["-n", "2"]]])("follows fixtures, threads and processes, with %j", async (flags) => {
    const { outcomes, expectRan } = await observed(PYTHON_SHOP, { command: [python, "-m", "pytest", ...flags] });
    expect(outcomes).toEqual(["a passed", "b failed", "c passed"]);
    await expectRan(expect, "cart.py", {
      ...{ register: "unjudged", total: "a,b", rank: "a,b,c", connect: "a,b", disconnect: "a,b", hot: "a,b" },
      ...{ threaded: "a", spawned: "a", forked: "a", cases: "b", idle: "" },
    });
  });
});

it("tells a call from a callback of a built-in, and from the advancing of a generator", async () => {
  const { shop, path } = await observed(PYTHON_SHOP, { command: [PYTHONS.at(-1), "-m", "pytest"] });
  // The compilers are installed in the real cache.
  vi.stubEnv("PLUMBLINE_CACHE", REAL_CACHE);
  const { ran, declarations } = await readCalls({ repo: shop.root, observed: path });
  const pairs = ran.map(({ caller, callee, sure }) => [
    `${declarations[caller]?.name} ${declarations[callee].name}`,
    sure,
  ]);
  expect(Object.fromEntries(pairs)).toMatchObject({
    ...{ "test_a wrapper": true, "wrapper total": true, "test_c rank": true },
    ...{ "total rank": false, "drain items": false },
  });
});

it.each([[[]], [["--cov-branch"]]])("reads coverage.py's data file, with %j", async (flags) => {
  const { expectRan } = await observed(PYTHON_SHOP, ({ root }) => {
    const pytest = ["-m", "pytest", "--cov=cart", "--cov-context=test", "test_a.py", "test_c.py", ...flags];
    execFileSync("python3", pytest, { cwd: root });
    return { coverage: join(root, ".coverage") };
  });
  await expectRan(expect, "cart.py", { register: "unjudged", total: "a", rank: "a,c", idle: "" });
});

it.each([
  ["29.7.0", "--runInBand"],
  ["30.0.5", "--maxWorkers=2"],
])("watches jest %s with %s", async (version, flag) => {
  const command = [process.execPath, await installJest(version), flag];
  const { outcomes, expectRan } = await observed({ ...nodeShop("js", ""), "package.json": "{}" }, { command });
  expect(outcomes).toEqual(["a passed", "b failed"]);
  await expectRan(expect, "cart.js", NODE_SHOP);
  await expectRan(expect, "child.cjs", { spawned: "a" });
});

it("watches go test by file, across packages, and keeps what it can of a file that panics", async () => {
  const test = (name, head, ...bodies) =>
    `package ${name}\nimport "testing"\n${head}\n${bodies.map((body) => `func Test${body}\n`).join("")}`;
  const files = {
    "go.mod": "module example.com/shop\n\ngo 1.19\n",
    "cart.go":
      "package shop\nvar rate = Register()\nfunc Register() int { return 2 }\nfunc Total() int { return Tax() }\nfunc Tax() int { return rate }\nfunc Void() int { return 0 }\nfunc Idle() int { return 0 }\n",
    "a_test.go": test("shop", "", "A(t *testing.T) { Total() }", "Left(t *testing.T) { Idle() }"),
    "b_test.go": test("shop", "", "B(t *testing.T) { Tax(); t.Fail() }"),
    "c_test.go": test("shop", "", 'C1(t *testing.T) { panic("no") }', "C2(t *testing.T) { Void() }"),
    "till/d_test.go": test("till", 'import "example.com/shop"', "D(t *testing.T) { shop.Total() }"),
  };
  const { outcomes, expectRan } = await observed(files, { command: ["go", "test", "-run", "Test[A-D]", "./..."] });
  expect(outcomes).toEqual(["a passed", "b failed", "c crashed", "d passed"]);
  await expectRan(expect, "cart.go", { Register: "unjudged", Total: "a,d", Tax: "a,b,d", Void: "c", Idle: "" });
});
