import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { callsBy, having, resolvedBy } from "./compilers.js";

test("a C++ operator is called by its sign or by its name, and not by a sign on numbers", async () => {
  const calls = await callsBy("clangd", {
    "span.h": `struct Span {
  Span operator - (Span) const { return {}; }
  Span operator-() const { return {}; }
  int operator[](int) const { return 0; }
  int operator()(int) const { return 0; }
};
bool operator<(Span, Span);
inline void show(int) {}
inline void show(Span) {}`,
    "span.cc": '#include "span.h"\nbool operator<(Span, Span) { return true; }',
    "use.cc": `#include "span.h"
void run(Span a, Span b, int *n) {
  a - b;
  -a;
  a[1];
  a(1);
  a.operator-(b);
  a < b;
  n[0] - 1 < 2;
}
template <class T> void any(T value) { show(value); }`,
  });
  expect(calls).toEqual([
    "use.cc:3 run call .operator- -> span.h:2",
    "use.cc:4 run call .operator- -> span.h:3",
    "use.cc:5 run call .operator[] -> span.h:4",
    "use.cc:6 run call .operator() -> span.h:5",
    "use.cc:7 run call .operator- -> span.h:2",
    "use.cc:8 run call .operator< -> span.cc:2 span.h:7",
    "use.cc:11 any call show -> unknown",
  ]);
});

having("roslyn")("C# calls operators, indexers, conversions and the accessors that have code", async () => {
  const calls = await callsBy("roslyn", {
    "Span.cs": `class Span {
  public static Span operator -(Span a, Span b) => a;
  public static implicit operator int(Span a) => 0;
  public int this[int at] => at;
  public int Days => 1;
  public int Plain { get; set; }
  public void Deconstruct(out int a, out int b) { a = b = 0; }
}
static class More { public static void Log(this Client client) {} }`,
    "Use.cs": `class Use { void Run(Span a, Derived client) {
  a = a - a;
  int n = a;
  n = a[1];
  n = a.Days;
  a.Plain = nameof(a.Days).Length - 1;
  var (x, y) = a;
  client.Log();
} }`,
  });
  expect(calls.filter((call) => !call.includes("nameof"))).toEqual([
    "Use.cs:2 Run call .operator- -> Span.cs:2",
    "Use.cs:3 Run call .operator int -> Span.cs:3",
    "Use.cs:4 Run call .this[] -> Span.cs:4",
    "Use.cs:5 Run call .Days -> Span.cs:5",
    "Use.cs:7 Run call .Deconstruct -> Span.cs:7",
    expect.stringMatching(/^Use.cs:8 Run call .Log -> (?:unknown|Span.cs:9)$/),
  ]);
});

having("javac")("Java follows a chain through Lombok's members, and calls what a loop or a try runs", async () => {
  const calls = await callsBy("javac", {
    "Van.java": `import lombok.*;
@Data @Builder class Van {
  private Door door;
  void honk() {}
}`,
    "Door.java": "class Door implements AutoCloseable {\n  void open() {}\n  public void close() {}\n}",
    "Use.java": `class Use { void run(Van van) {
  van.getDoor().open();
  Van.builder().door(null).build().honk();
  try (Door door = new Door()) {}
} }`,
  });
  expect(calls).toEqual([
    "Use.java:2 run call ().open -> Door.java:2",
    "Use.java:3 run call ().honk -> Van.java:4",
    "Use.java:4 run call .close -> Door.java:3",
  ]);
});

having("kotlinc")("Kotlin and Java call each other, and Kotlin its overloads, operators and getters", async () => {
  const found = await resolvedBy("kotlinc", {
    "tank/Tank.kt": `package tank
import elsewhere.Hose
import yard.Tap
open class Tank {
    fun fill(litres: Int) {}
    fun fill(source: String) {}
    operator fun plus(other: Tank) = this
    val level get() = 1
    open fun drain() {}
}
fun Tank.rinse() {}
fun wash(tank: Tank, tap: Tap, hose: Hose) {
    tank.fill("rain")
    (tank + tank).rinse()
    tank.level
    tap.turn()
    hose.fill(1)
}`,
    "yard/Tap.java": `package yard;
public class Tap extends tank.Tank {
  public void turn() {
    fill(2);
    getLevel();
    tank.TankKt.rinse(this);
  }
  public void drain() {}
}`,
  });
  expect(found.uses.filter((use) => / call /.test(use)).map((use) => use.replace(/\w+\//g, ""))).toEqual([
    "Tank.kt:13 wash call .fill -> Tank.kt:6",
    "Tank.kt:14 wash call .plus -> Tank.kt:7",
    "Tank.kt:14 wash call .rinse -> Tank.kt:11",
    "Tank.kt:15 wash call .level -> Tank.kt:8",
    "Tank.kt:16 wash call .turn -> Tap.java:3",
    "Tank.kt:17 wash call .fill -> library",
    "Tap.java:4 turn call fill -> Tank.kt:5",
    "Tap.java:5 turn call getLevel -> Tank.kt:8",
    "Tap.java:6 turn call .rinse -> Tank.kt:11",
  ]);
  expect(found.overrides).toEqual(["yard/Tap.java:8 overrides tank/Tank.kt:9"]);
});

having("go")("Go calls a method through a generic alias, and an iterator by ranging over it", async () => {
  const calls = await callsBy("go", {
    "go.mod": "module mill.test/app\n",
    "bin.go": `package mill
type Bin[T any] struct{}
func (Bin[T]) Empty() {}
func (Bin[T]) All(yield func() bool) {}
type Sack[T any] = Bin[T]
func pour(sack Sack[int]) { sack.Empty() }
func each(bin Bin[int]) { for range bin.All {} }`,
  });
  // A Go before 1.24 has no generic aliases, and must then leave the call open.
  const hasAliases = /go1\.(?:2[4-9]|[3-9]\d)/.test(execFileSync("go", ["version"], { encoding: "utf8" }));
  expect(calls).toEqual([
    hasAliases ? "bin.go:6 pour call .Empty -> bin.go:3" : expect.stringMatching(/Empty -> (?:unknown|bin.go:3)$/),
    "bin.go:7 each call .All -> bin.go:4",
  ]);
});

test("a class on which javac crashes costs no other file its calls", async () => {
  const calls = await callsBy("javac", {
    "Bell.java": "class Bell {\n  void ring() {}\n  void go() { ring(); }\n}",
    "Casts.java": `import far.Missing;
interface Tagged<T> {}
interface Left<T> extends Tagged<T>, Missing {}
interface Holder<T> extends Missing<T> {}
interface Other<T> extends Missing<T> {}
class Casts {
  Object across(Holder<String> held) { return (Other<String>) held; }
  <T extends Missing & Tagged<T>> Object down(Holder<T> held, T bound) {
    Object left = (Left<T>) bound;
    return (Left<String>) held;
  }
}`,
  });
  expect(calls).toContain("Bell.java:3 go call ring -> Bell.java:2");
});
