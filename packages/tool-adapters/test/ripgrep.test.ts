import { join } from "node:path";
import { listLanguages } from "@plumbline/truth-readers";
import { describe, expect, test } from "vitest";
import { SourceFile } from "../src/tools/ripgrep/source-file.js";
import { syntaxOf } from "../src/tools/ripgrep/syntax.js";
import { functionsAround, Names } from "../src/tools/ripgrep/uses.js";
import { MAX_HITS } from "../src/tools/ripgrep/walk.js";
import { isTestFile } from "../src/tools/test-files.js";
import { scratch, sessionWith, write } from "./support.js";

function callersIn(file, text) {
  const source = new SourceFile(text, syntaxOf(file));
  const names = new Names(new Map([["save", true]]));
  const lines = text.split("\n").map((_, at) => at + 1);
  return lines
    .filter((line) => names.useAt(source, line) === "use")
    .map((line) => functionsAround(source, line).at(-1)?.name ?? "(top)");
}

async function searchIn(files) {
  const repo = scratch();
  for (const [file, text] of Object.entries(files)) write(join(repo, file), text);
  return sessionWith("ripgrep", { repo });
}

const listed = ({ items }) =>
  items.map(({ file, line = "", symbol = "", depth }) => `${depth} ${file}:${line} ${symbol}`);

// Each sample defines `save`, writes it where it is no call, and calls it from `run` alone.
const SAMPLES = {
  "a.ts": `import {\n  save,\n} from "x";\nclass A {\n  save(): void;\n  async run(\n    a: number,\n  ): Promise<void> {\n    /* save()\n    save() */\n    if (/["\`]/.test(a)) {\n      const s = \`save()\n\${save(a)}\`;\n    }\n  }\n}`,
  "b.js": `function save() {}\nconst run = async (a) => {\n  const inner = () => {\n    save(a);\n  };\n  return [save, "save()"];\n};`,
  "a.vue": `<!-- save() -->\n<script>\nexport default {\n  methods: {\n    run() {\n      this.save();\n    },\n  },\n};\n</script>`,
  "a.py": `from x import (\n    save,\n)\nclass A:\n    def save(self): pass\n    def run(\n        self,\n    ):\n        """\nsave()\n        """\n        # save()\n        try:\n            return f"{save(1)}"`,
  "a.go":
    "type S interface {\n\tsave() error\n}\nfunc (s *T) save() {}\nfunc (s *T) run() {\n\tx := `\nsave()\n`\nLoop:\n\tfor {\n\t\ts.save()\n\t}\n}",
  "a.rs": `use x::save;\nimpl<'a> A<'a> {\n    fn save(&'a self) {}\n    pub(crate) fn run<T>(&'a self)\n    where\n        T: Sized,\n    {\n        r#"save()"#;\n        self.save::<T>();\n    }\n}`,
  "A.java": `import static x.save;\nclass A {\n  void save() {}\n  @Override\n  public <T> Map<T, int[]> run(int a)\n      throws E {\n    if (a > 0) {\n      return save();\n    }\n  }\n}`,
  "a.kt": `class A {\n  fun save() {}\n  fun <T> List<T>.run() = save { 1 }\n}`,
  "A.cs": `namespace N\n{\n  class A\n  {\n    void save() {}\n    public int run\n    {\n      get { return save(); }\n    }\n  }\n}`,
  "a.c": `int save(void);\nstatic int\nrun(void)\n{\n#ifdef X\n  save();\n#endif\n}`,
  "a.cpp": `namespace n {\nclass A {\n public:\n  void save();\n};\nvoid A::run() const {\n  save();\n}\n}`,
  "a.swift": `class A {\n  func save() {}\n  private func run() {\n    print("\\(save())")\n  }\n}`,
  "a.php": `<?php\nclass A {\n  function save() {}\n  public static function run() {\n    # save()\n    $this->save();\n  }\n}`,
  "a.rb": `class A\n  def save; end\n  def self.run\n    # save\n    a.save\n  end\nend`,
  "a.lua": `function M.save() end\nlocal function run()\n  -- save()\n  M.save "x"\nend`,
  "a.dart": `void save() {}\nclass A {\n  Future<void> run() async {\n    await save();\n  }\n}`,
  "a.sh": `save() { :; }\nrun() {\n  # save\n  echo "$(save)"\n}`,
  "a.sql": `CREATE FUNCTION save() RETURNS int AS 'save';\nCREATE VIEW run\nAS\n  SELECT save();`,
  "a.tf": `variable "save" {}\noutput "run" {\n  # save\n  value = var.save\n}`,
};

describe("reading a hit", () => {
  test.each(Object.entries(SAMPLES))("in %s finds the one caller, whatever ends the lines", (file, text) => {
    expect(callersIn(file, text)).toEqual(["run"]);
    expect(callersIn(file, text.replaceAll("\n", "\r\n"))).toEqual(["run"]);
  });

  test("is possible in every language that the product reads", () => {
    const extensions = listLanguages().flatMap((language) => language.extensions);
    expect(extensions.filter((extension) => !syntaxOf(`a${extension}`))).toEqual([]);
  });
});

const CHAIN = {
  "a.py": "def save():\n    pass\n\ndef near():\n    x = 1\n    save()\n    save()\n",
  "b.py": "from a import near\n\nclass Shop:\n    def __init__(self):\n        near()\n",
  "c.py": "def third():\n    return Shop()\n\ndef fourth():\n    third()\n",
  "test_c.py": "def test_it():\n    fourth()\n",
  "test_other.py": "def test_other():\n    pass  # save()\n",
  "notes.md": "save()\n",
  "other.go": "func f() {\n\tsave()\n}\n",
};
const SAVE = { symbol: "save", file: "a.py" };

test("callers are functions with the line that matched, and the price is every line that was read", async () => {
  const answer = await (await searchIn(CHAIN)).ask({ kind: "callers", ...SAVE });
  expect(answer.items).toEqual([{ file: "a.py", line: 6, text: "save()", symbol: "near", depth: 1 }]);
  expect(answer.read_text.split("\n")).toEqual([
    "a.py:1:def save():",
    "a.py:6:    save()",
    "a.py:7:    save()",
    "test_other.py:2:    pass  # save()",
    "a.py",
    "4-def near():",
    "5-    x = 1",
  ]);
  expect(answer.read_bytes).toBe(answer.read_text.length);
});

test("impact names every file that holds the name, and the functions of each step, with one search a step", async () => {
  const session = await searchIn(CHAIN);
  const [direct, deep] = await Promise.all([1, 3].map((depth) => session.ask({ kind: "impact", ...SAVE, depth })));
  expect(listed(direct)).toEqual(["1 notes.md: ", "1 other.go:2 ", "1 test_other.py: "]);
  expect(listed(deep)).toEqual([
    "1 a.py:6 near",
    "1 notes.md: ",
    "1 other.go: ",
    "1 test_other.py: ",
    "2 b.py:5 __init__",
    "3 c.py:2 third",
  ]);
  expect([deep.invocations.length, deep.truncated]).toEqual([3, false]);
});

test("tests are the test files that the search reaches", async () => {
  expect(listed(await (await searchIn(CHAIN)).ask({ kind: "tests", ...SAVE }))).toEqual(["5 test_c.py:2 test_it"]);
});

test("too many hits cut the functions, the commonest name first, and never the files", async () => {
  const callers = (name) => Array.from({ length: MAX_HITS + 1 }, (_, n) => `def f${n}():\n    ${name}()\n`).join("");
  const session = await searchIn({
    "a.py": "def save(): pass\ndef get():\n    save()\ndef rare():\n    save()\n",
    "many.py": callers("get"),
    "z.py": "def last():\n    rare()\n    get\n",
  });
  const deep = await session.ask({ kind: "impact", ...SAVE, depth: 2 });
  expect([deep.truncated, listed(deep).includes("2 z.py:2 last")]).toEqual([true, true]);
  expect(deep.items.length).toBeLessThanOrEqual(MAX_HITS + 2);
  const direct = await session.ask({ kind: "impact", symbol: "get", file: "a.py", depth: 1 });
  expect([direct.truncated, direct.items.map(({ file }) => file)]).toEqual([false, ["many.py", "z.py"]]);
});

test("a UTF-16 file is read like any other, and a binary one is passed over", async () => {
  const session = await searchIn({
    "a.py": "def save(): pass\n",
    "b.py": Buffer.from("\ufeffdef run():\r\n    save()\r\n", "utf16le"),
    "c.py": `save()\n${"a".repeat(200_000)}\n\0`,
  });
  expect(listed(await session.ask({ kind: "callers", ...SAVE }))).toEqual(["1 b.py:2 run"]);
});

test("test files are told from their helpers", () => {
  const tests = ["a_test.go", "x/test_a.py", "a.spec.ts", "test/main.ts", "tests/cli.rs", "src/test/java/ATest.java"];
  const others = ["tests/conftest.py", "test/helpers/server.ts", "src/contest.ts", "src/Latest.java", "testing.go"];
  expect([...tests, ...others].filter(isTestFile)).toEqual(tests);
});
