import { expect, test } from "vitest";
import { callsBy, having, resolvedBy } from "./compilers.js";

const pom = (name, ...needs) => {
  const id = (artifact) => `<groupId>farm</groupId><artifactId>${artifact}</artifactId>`;
  return `<project>${id(name)}<dependencies>${needs.map((each) => `<dependency>${id(each)}</dependency>`).join("")}</dependencies></project>`;
};

having("javac")("a Java module means the twin that its Maven or Gradle build depends on", async () => {
  const pump = (module) => ({
    [`${module}/src/main/java/Pump.java`]: "package water; public class Pump { public static void start() {} }",
  });
  const user = (module, name) => ({
    [`${module}/src/main/java/${name}.java`]: `class ${name} { void run() { water.Pump.start(); } }`,
  });
  const calls = await callsBy("javac", {
    ...{ ...pump("diesel"), ...pump("wind"), ...user("diesel", "Own") },
    ...{ ...user("field", "Field"), ...user("barn", "Barn"), ...user("stray", "Stray") },
    "diesel/pom.xml": pom("diesel"),
    "wind/pom.xml": pom("wind"),
    "pipes/pom.xml": pom("pipes", "wind"),
    "pipes/src/main/java/Pipe.java": "class Pipe {}",
    "field/pom.xml": pom("field", "pipes"),
    "settings.gradle": "include ':barn', ':diesel', ':wind'",
    "barn/build.gradle": "dependencies {\n// api project(':diesel')\napi project(':wind') }",
  });
  expect(calls.map((call) => call.replaceAll("src/main/java/", "")).sort()).toEqual([
    "barn/Barn.java:1 run call .start -> wind/Pump.java:1",
    "diesel/Own.java:1 run call .start -> diesel/Pump.java:1",
    "field/Field.java:1 run call .start -> wind/Pump.java:1",
    "stray/Stray.java:1 run call .start -> unknown",
  ]);
});

const MAIN = "int main(void) { return setup(); }";
const SETUP = "int setup(void) { return 0; }";

test("a C program calls the body that its own header declares", async () => {
  const program = (name) => ({
    [`${name}/setup.h`]: "int setup(void);",
    [`${name}/setup.c`]: `#include "setup.h"\n${SETUP}`,
    [`${name}/main.c`]: `#include "setup.h"\n${MAIN}`,
  });
  expect(await callsBy("clangd", { ...program("pack"), ...program("unpack") })).toEqual([
    "pack/main.c:2 main call setup -> pack/setup.c:2 pack/setup.h:1",
    "unpack/main.c:2 main call setup -> unpack/setup.c:2 unpack/setup.h:1",
  ]);
});

test.each([
  [
    "Makefile",
    "c",
    "OBJ = app.o \\\n real.o\nall: app.c fake.c\napp: $(OBJ)\n\tcc -o $@ $^\ncheck: check.c fake.c\n\tcc -o check $^",
  ],
  [
    "CMakeLists.txt",
    "cc",
    `set(SRC app.cc) # fake.cc\nadd_executable(app \${SRC} real.cc)\nadd_executable(check check.cc\n"fake.cc")`,
  ],
])("a %s chooses among the bodies behind one header, and without it none is chosen", async (build, end, text) => {
  const bodies = { app: MAIN, check: MAIN, loose: MAIN, real: SETUP, fake: SETUP };
  const files = Object.entries(bodies).map(([name, code]) => [`${name}.${end}`, `#include "setup.h"\n${code}`]);
  expect(
    await callsBy("clangd", { ...Object.fromEntries(files), "setup.h": "int setup(void);", [build]: text }),
  ).toEqual([
    `app.${end}:2 main call setup -> real.${end}:2 setup.h:1`,
    `check.${end}:2 main call setup -> fake.${end}:2 setup.h:1`,
    `loose.${end}:2 main call setup -> unknown`,
  ]);
});

test("C bodies for two systems are both right, and one in another program is not", async () => {
  const files = { "io_posix.c": SETUP, "io_win32.c": SETUP, "tool.c": `${SETUP}\nint main(void) {}` };
  expect(await callsBy("clangd", { ...files, "app.c": `int setup(void);\n${MAIN}` })).toEqual([
    "app.c:2 main call setup -> io_posix.c:1 io_win32.c:1 app.c:1",
  ]);
});

test("a C library's function is left open where the repository has a stand-in for it", async () => {
  const { uses } = await resolvedBy("clangd", {
    "compat.c": "int abs(int n) { return n; }\nstatic int atoi(const char *text) { return 0; }",
    "app.c": '#include <stdlib.h>\nint main(void) { return abs(atoi("1")); }',
  });
  expect(uses).toEqual(["app.c:2 main call abs -> unknown", "app.c:2 main call atoi -> library"]);
});

having("rust-analyzer")("Rust's twins under features and systems are all right, the default one first", async () => {
  const choice = (condition, module, name) =>
    `#[cfg(${condition})] mod ${module}; #[cfg(${condition})] use ${module}::${name};`;
  const found = await resolvedBy("rust-analyzer", {
    "Cargo.toml": '[package]\nname = "kiln"\nedition = "2021"\n[features]\ndefault = ["std"]\nstd = []\ngas = []\n',
    "src/lib.rs": `${choice('feature = "gas"', "gas", "heat")}
${choice('not(feature = "gas")', "wood", "heat")}
${choice("unix", "unix", "vent")}
${choice("windows", "windows", "vent")}
fn light() {}
pub fn fire() { heat(); vent(); }
#[cfg(not(any(miri, feature = "std")))]
pub fn bare() { light(); }`,
    "src/gas.rs": "pub fn heat() {}",
    "src/wood.rs": "pub fn heat() { crate::light() }",
    "src/unix.rs": "pub fn vent() {}",
    "src/windows.rs": "pub fn vent() {}",
  });
  expect(found.uses.filter((use) => / call /.test(use))).toEqual([
    "src/lib.rs:6 fire call heat -> src/wood.rs:1 src/gas.rs:1",
    "src/lib.rs:6 fire call vent -> src/unix.rs:1 src/windows.rs:1",
    "src/lib.rs:8 bare call light -> src/lib.rs:5",
    "src/wood.rs:1 heat call .light -> src/lib.rs:5",
  ]);
  expect(found.in("src/lib.rs:2")).toContain("src/lib.rs:2 top import .heat -> src/wood.rs:1");
  expect(["wood", "windows"].map((name) => found.entry(`src/${name}.rs`).inactive)).toEqual([[], [[1, 1]]]);
});

having("go")("Go files behind custom tags keep their calls, and a module means its own replacement", async () => {
  const calls = await callsBy("go", {
    "go.mod": "module mill.test/app\nreplace mill.test/gear => ./new\n",
    "new/go.mod": "module mill.test/gear\n",
    "new/gear.go": "package gear\nfunc Turn() {}",
    "old/go.mod": "module mill.test/gear\n",
    "old/gear.go": "package gear\nfunc Turn() {}",
    "mill.go": 'package mill\nimport "mill.test/gear"\nfunc Grind() { gear.Turn(); speed() }',
    "fast.go": "//go:build turbo\n\npackage mill\nfunc speed() { boost() }\nfunc boost() {}",
    "slow.go": "//go:build !turbo\n\npackage mill\nfunc speed() {}",
    "soak_test.go": "//go:build soak && !short\n\npackage mill\nfunc soak() { Grind() }",
    "gen.go": '//go:build ignore\n\npackage main\nimport mill "mill.test/app"\nfunc main() { mill.Grind() }',
  });
  expect(calls.sort()).toEqual([
    "fast.go:4 speed call boost -> fast.go:5",
    "gen.go:5 main call .Grind -> mill.go:3",
    "mill.go:3 Grind call .Turn -> new/gear.go:2",
    "mill.go:3 Grind call speed -> slow.go:4 fast.go:4",
    "soak_test.go:4 soak call Grind -> mill.go:3",
  ]);
});

having("roslyn")("a C# project's imports, properties and items decide what it sees", async () => {
  const oven = "namespace Bakery; public class Oven { public void Heat() {} }";
  const project = (items, more = "") => `<Project>${more}<ItemGroup>${items}</ItemGroup></Project>`;
  const baker = "class Baker { void Bake(Bakery.Oven oven) { oven.Heat(); } }";
  const calls = await callsBy("roslyn", {
    "gas/Oven.cs": oven,
    "gas/gas.csproj": "<Project />",
    "coal/Oven.cs": oven,
    "coal/coal.csproj": "<Project />",
    "Directory.Build.props":
      "<Project><PropertyGroup><Root>$(MSBuildThisFileDirectory)</Root></PropertyGroup></Project>",
    "shared/Scales.cs":
      "static class Scales { public static void Weigh() {} }\nclass Clock { public static void Tick() {} }",
    "shared/items.props": project('<Compile Include="$(MSBuildThisFileDirectory)**\\*.cs" />'),
    "app/app.csproj": project(
      `<ProjectReference Include="$(Root)coal\\coal.csproj" />
<ProjectReference Include="../gas/gas.csproj" Condition="'$(Configuration)' == 'Release'" />
<Compile Remove="old/**" /><Using Static="true" Include="Scales" /><Using Include="Clock"><Alias>Timer</Alias></Using>`,
      '<Import Project="..\\shared\\items.props" />',
    ),
    "app/old/Oven.cs": oven,
    "app/Baker.cs": `${baker}\nclass Prep { void Mix() { Weigh(); Timer.Tick(); } }`,
    "side/side.csproj": project('<ProjectReference Include="$(SolutionDir)gas/gas.csproj" />'),
    "side/Baker.cs": baker,
    "lost/lost.csproj": project('<ProjectReference Include="$(Ovens)" />'),
    "lost/Baker.cs": baker,
  });
  expect(calls).toEqual([
    "app/Baker.cs:1 Bake call .Heat -> coal/Oven.cs:1",
    "app/Baker.cs:2 Mix call Weigh -> shared/Scales.cs:1",
    "app/Baker.cs:2 Mix call .Tick -> shared/Scales.cs:2",
    "side/Baker.cs:1 Bake call .Heat -> gas/Oven.cs:1",
    "lost/Baker.cs:1 Bake call .Heat -> unknown",
  ]);
});
