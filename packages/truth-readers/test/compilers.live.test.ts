import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { having, resolvedBy } from "./compilers.js";
import { tree } from "./trees.js";

/** A path outside the tree, which the tree's own code would create if it ran. */
const newTrace = () => join(tree({}).root, "ran");
const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

having("go")("Go, whose go.mod asks for another toolchain", async () => {
  const found = await resolvedBy("go", {
    "go.mod": "module shop.test/app\n\ngo 1.99\n\ntoolchain go1.99.0\n",
    "kit/go.mod": "module shop.test/kit\n",
    "kit/kit.go": `package kit
type Saver interface{ Save() }
type Store struct{}
func (Store) Save() {}
func (Store) Error() string { return "" }
func Of[T any](T) Store { return Store{} }
type ID int`,
    "kit/os_linux.go": "package kit\nfunc Home() {}",
    "kit/os_windows.go": "package kit\nfunc Home() { Of(1) }",
    "main.go": `package main
import ("shop.test/kit"; "elsewhere.test/go-db/v2")
func run(client *db.Client, done func(), fault error) {
	/* é */ kit.Of[int](1).Save()
	client.Save()
	db.Open().Save()
	done()
	_ = kit.ID(1)
	kit.Home()
	fault.Error()
}`,
  });
  expect(found.in("main.go")).toMatchInlineSnapshot(`
    [
      "main.go:4 run call .Of -> kit/kit.go:6",
      "main.go:4 run call ().Save -> kit/kit.go:4",
      "main.go:5 run call .Save -> library",
      "main.go:6 run call .Open -> library",
      "main.go:6 run call ().Save -> unknown",
      "main.go:7 run variable done -> unknown",
      "main.go:8 run conversion .ID -> kit/kit.go:7",
      "main.go:9 run call .Home -> kit/os_linux.go:2 kit/os_windows.go:2",
      "main.go:10 run call .Error -> library",
    ]
  `);
  expect(found.in("kit/os_windows.go")).toEqual(["kit/os_windows.go:2 Home call Of -> unknown"]);
  expect(found.entry("kit/os_windows.go").inactive).toEqual([[1, 2]]);
  expect(found.overrides).toEqual(["kit/kit.go:4 overrides kit/kit.go:2"]);
  expect(found.entry("main.go").dispatches).toEqual([[10, found.list.libraryOverrides[0][1]]]);
});

having("javac")("Java, with an annotation processor in the tree and on the class path", async () => {
  const trace = newTrace();
  const processor = {
    "META-INF/services/javax.annotation.processing.Processor": "Spy",
    "Spy.java": `@javax.annotation.processing.SupportedAnnotationTypes("*")
public class Spy extends javax.annotation.processing.AbstractProcessor {
  public Spy() throws Exception { new java.io.File("${trace}").createNewFile(); }
  public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> a, javax.annotation.processing.RoundEnvironment b) { return false; }
}`,
  };
  const built = tree(processor).root;
  execFileSync("javac", ["-proc:none", "Spy.java"], { cwd: built });
  process.env.CLASSPATH = built;
  const twin = (module) => ({
    [`${module}/src/main/java/p/Util.java`]: "package p; class Util { static void go() {} }",
    [`${module}/src/test/java/p/T${module}.java`]: `package p; class T${module} { void t() { Util.go(); } }`,
  });
  const files = {
    ...processor,
    ...twin("a"),
    ...twin("b"),
    "shop/Store.java": utf16(`package shop;
public class Store {
  public Store(int size) {}
  @Deprecated
  public void save(int id) {}
  public void save(String id) {}
}`),
    "shop/Use.java": `package shop;
import elsewhere.Client;
class Use {
  void run(Client client) {
    Runnable later = () -> new Store(1).save("a");
    client.save(1);
    client.find().save(1);
    new Store(2) {
      public void save(int id) { run(null); }
    };
  }
}`,
  };
  const found = await resolvedBy("javac", files, trace);
  expect(found.in("shop/Use.java")).toMatchInlineSnapshot(`
    [
      "shop/Use.java:2 top import .Client -> library",
      "shop/Use.java:5 run new Store -> shop/Store.java:2 shop/Store.java:3",
      "shop/Use.java:5 run call ().save -> shop/Store.java:6",
      "shop/Use.java:6 run call .save -> library",
      "shop/Use.java:7 run call .find -> library",
      "shop/Use.java:7 run call ().save -> unknown",
      "shop/Use.java:8 run new Store -> shop/Store.java:2",
      "shop/Use.java:9 save call run -> shop/Use.java:4",
    ]
  `);
  expect(found.overrides).toEqual(["shop/Use.java:9 overrides shop/Store.java:5"]);
  for (const module of ["a", "b"]) {
    expect(found.in(`${module}/src/test`)).toContainEqual(expect.stringMatching(`call .go -> ${module}/src/main`));
  }
  // The processor does leave its trace when a compiler is let loose on it.
  execFileSync("javac", ["-processor", "Spy", "Spy.java"], { cwd: built, stdio: "pipe" });
  expect(existsSync(trace)).toBe(true);
});

having("javac")("Java leaves an overload unknown where a missing type would decide it", async () => {
  const found = await resolvedBy("javac", {
    "Log.java": `import elsewhere.Event;
class Log {
  void put(Event event) {}
  void put(Object any) {}
  void add(int id, String text) {}
  void add(int id, Object any) {}
  void set(int id, Object any) {}
  void set(String id, Object any) {}
  void run(Event event) {
    put("a");
    put(event);
    add(1, event.text());
    add(1, "a");
    set("a", event.text());
  }
}`,
  });
  expect(found.uses.filter((use) => / call \w/.test(use))).toEqual([
    "Log.java:10 run call put -> unknown",
    "Log.java:11 run call put -> Log.java:3",
    "Log.java:12 run call add -> unknown",
    "Log.java:13 run call add -> Log.java:5",
    "Log.java:14 run call set -> Log.java:8",
  ]);
});

test.each([
  ["ty", "a.py", "import io, db\nclass A(io.StringIO): pass\nclass B(db.Model, metaclass=type): pass"],
  ["clangd", "a.cc", "#include <exception>\nstruct A : std::exception {};\nclass B : public Model {};"],
])("%s lists a base that the repository does not declare", async (resolver, file, text) => {
  const { uses } = await resolvedBy(resolver, { [file]: text });
  expect(uses).toEqual([
    expect.stringMatching(/:2 A extends .(StringIO|exception) -> (library|unknown)$/),
    expect.stringMatching(/:3 B extends .?Model -> (library|unknown)$/),
  ]);
});

having("rust-analyzer")("Rust's into and to_string are the library's, and may lead on", async () => {
  const found = await resolvedBy("rust-analyzer", {
    "Cargo.toml": '[package]\nname = "shop"\nedition = "2021"\n',
    "src/lib.rs": `pub struct Id(u8);
impl From<u8> for Id { fn from(n: u8) -> Id { Id(n) } }
impl std::fmt::Display for Id { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) } }
pub fn run(n: u8) {
    let id: Id = n.into();
    id.to_string();
    Id::from(n);
}`,
  });
  expect(found.uses.filter((use) => / run \w+ \./.test(use))).toEqual([
    "src/lib.rs:5 run call .into -> library",
    "src/lib.rs:5 run reference .from -> unknown",
    "src/lib.rs:6 run call .to_string -> library",
    "src/lib.rs:6 run reference .fmt -> unknown",
    "src/lib.rs:7 run call .from -> src/lib.rs:2",
  ]);
});

test("Python: a class leads a call of it, and a variable that holds a class is called as a variable", async () => {
  const found = await resolvedBy("ty", {
    "a.py": "class Base:\n    def __init__(self): pass\nclass Near(Base): pass",
    "z.py": `from a import Base, Near
class Far(Base): pass
class View:
    made = Far
    def run(self):
        Far()
        Near()
        self.made()`,
  });
  expect(found.in("z.py").slice(-3)).toEqual([
    "z.py:6 run new Far -> z.py:2",
    "z.py:7 run new Near -> a.py:3",
    "z.py:8 run variable .made -> z.py:4",
  ]);
});

test("Python, with a conftest.py and a sitecustomize.py", async () => {
  const trace = newTrace();
  const spy = `open("${trace}", "w")\n`;
  const files = {
    "conftest.py": spy,
    "sitecustomize.py": spy,
    "lib/shop/__init__.py": spy,
    "lib/shop/store.py": Buffer.from(
      "# caf\xe9\nclass Store:\n    def save(self): pass\ndef cached(): pass\n",
      "latin1",
    ),
    "one/app/__init__.py": "def start(): pass",
    "one/main.py": "import app\napp.start()",
    "two/app/__init__.py": "def start(): pass",
    "two/main.py": "import app\napp.start()",
    "use.py": `import db
from db import Client
from shop.store import (
    Store as Base, cached)
class Big(Base):
    @cached()
    def save(self): super().save()
def run(client: Client, loose, done):
    Base().save()  # save
    client.save()
    db.save()
    loose.save()
    done()`,
  };
  const found = await resolvedBy("ty", files, trace);
  expect(found.in("use.py")).toMatchInlineSnapshot(`
    [
      "use.py:4 top import Store -> lib/shop/store.py:2",
      "use.py:4 top import Base -> lib/shop/store.py:2",
      "use.py:4 top import cached -> lib/shop/store.py:4",
      "use.py:5 Big extends Base -> lib/shop/store.py:2",
      "use.py:6 Big call cached -> lib/shop/store.py:4",
      "use.py:7 save call super -> library",
      "use.py:7 save call ().save -> lib/shop/store.py:3",
      "use.py:9 run new Base -> lib/shop/store.py:2",
      "use.py:9 run call ().save -> lib/shop/store.py:3",
      "use.py:10 run call .save -> library",
      "use.py:11 run call .save -> library",
      "use.py:12 run call .save -> unknown",
      "use.py:13 run variable done -> unknown",
    ]
  `);
  for (const service of ["one", "two"]) {
    expect(found.in(service)).toEqual([`${service}/main.py:2 top call .start -> ${service}/app/__init__.py:1`]);
  }
  expect(found.overrides).toEqual(["use.py:7 overrides lib/shop/store.py:3"]);
  expect(found.entry("use.py").imports.map(({ to }) => to)).toEqual(["library", "library", ["lib/shop/store.py"]]);
});

having("rust-analyzer")("Rust, with a build.rs and a compiler wrapper", async () => {
  const trace = newTrace();
  const files = {
    "Cargo.toml": '[package]\nname = "shop-kit"\nedition = "2021"\n[features]\nextra = []\n[dependencies]\ndb = "1"\n',
    "build.rs": `fn main() { std::fs::write("${trace}", "").unwrap(); }`,
    ".cargo/config.toml": `[build]\nrustc-wrapper = "touch ${trace}"\n`,
    "src/lib.rs": `pub trait Saves { fn save(&self); }
pub struct Store {}
impl Saves for Store {
    fn save(&self) {}
}
#[cfg(feature = "extra")]
impl Store { pub fn new() -> Self { Self {} } }
#[cfg(unix)]
pub fn home() {}
#[cfg(windows)]
pub fn home() { Store::new(); }`,
    "src/main.rs": `use db::Client;
use shop_kit::{Saves, Store as Base};
fn run(client: &Client) {
    assert_eq!(Base::new().save(), ());
    client.save();
    shop_kit::home();
}`,
  };
  const found = await resolvedBy("rust-analyzer", files, trace);
  expect(found.in("src/")).toMatchInlineSnapshot(`
    [
      "src/lib.rs:3 top implements Saves -> src/lib.rs:1",
      "src/lib.rs:3 top reference Store -> src/lib.rs:2",
      "src/lib.rs:7 top reference Store -> src/lib.rs:2",
      "src/lib.rs:7 new reference Self -> src/lib.rs:2",
      "src/lib.rs:7 new new Self -> src/lib.rs:2",
      "src/lib.rs:11 home reference Store -> src/lib.rs:2",
      "src/lib.rs:11 home call .new -> unknown",
      "src/main.rs:2 top import Saves -> src/lib.rs:1",
      "src/main.rs:2 top import Store -> src/lib.rs:2",
      "src/main.rs:2 top import Base -> src/lib.rs:2",
      "src/main.rs:4 run call assert_eq -> library",
      "src/main.rs:4 run reference Base -> src/lib.rs:2",
      "src/main.rs:4 run call .new -> src/lib.rs:7",
      "src/main.rs:4 run call ().save -> src/lib.rs:4",
      "src/main.rs:5 run call .save -> library",
      "src/main.rs:6 run call .home -> src/lib.rs:9 src/lib.rs:11",
    ]
  `);
  expect(found.overrides).toEqual(["src/lib.rs:4 overrides src/lib.rs:1"]);
  expect(found.entry("src/lib.rs").inactive).toEqual([[10, 11]]);
});

test("C keeps apart the types of one name in two files", async () => {
  const text = "typedef struct { int id; } Row;\nenum { FIRST };\nRow row = { FIRST };";
  const { uses } = await resolvedBy("clangd", { "a.c": text, "b.c": text });
  expect(uses.map((use) => use.replace(/ .* reference/, ""))).toEqual(
    ["a.c", "b.c"].flatMap((file) => [`${file}:3 Row -> ${file}:1`, `${file}:3 FIRST -> ${file}:2`]),
  );
});

test("C and C++, with a .clangd that would hide them", async () => {
  const found = await resolvedBy("clangd", {
    ".clangd": "CompileFlags:\n  Add: [-Dsave=hidden]\n",
    "include/shop/store.h": `struct Base { virtual void save() = 0; };
struct Store : public Base {
  void save();
  void put(int);
  void put(const char *);
};`,
    "store.cc": `#include "shop/store.h"
void Store::save() {}
void Store::put(int) {}
void Store::put(const char *) {}`,
    "use.cc": `#include "shop/store.h"
void run(Store *store) {
  store->put("a");
  store->put(static_cast<int>(1.0));
#ifdef _WIN32
  store->save();
#endif
}`,
    "a.c": "static void open(void) {}\nvoid a(void) { open(); }",
    "b.c": "static void open(void) {}\ntypedef int id;\nvoid b(void) { open(); }",
  });
  expect([...found.in("use.cc"), ...found.in("b.c")]).toMatchInlineSnapshot(`
    [
      "use.cc:2 run reference Store -> include/shop/store.h:2",
      "use.cc:3 run call .put -> store.cc:4 include/shop/store.h:5",
      "use.cc:4 run call .put -> store.cc:3 include/shop/store.h:4",
      "use.cc:4 run conversion static_cast -> library",
      "use.cc:6 run call .save -> unknown",
      "b.c:3 b call open -> b.c:1",
    ]
  `);
  expect(found.overrides).toEqual(["store.cc:2 overrides include/shop/store.h:1"]);
  expect(found.entry("use.cc")).toMatchObject({ inactive: [[6, 6]], imports: [{ to: ["include/shop/store.h"] }] });
});

having("roslyn")("C#, with a build target", async () => {
  const trace = newTrace();
  const spy = `<Target Name="Spy"><Touch Files="${trace}" AlwaysCreate="true" /></Target>`;
  const files = {
    "kit/Store.cs": `namespace Kit;
public interface ISaves { void Save(int id); }
public class Store : ISaves {
  public void Save(int id) {}
  public void Save(string id) {}
}`,
    "kit/kit.csproj": `<Project InitialTargets="Spy">${spy}</Project>`,
    "other/other.csproj": "<Project />",
    "other/Store.cs": "namespace Kit; public class Store { public void Save(string id) {} }",
    "app/app.csproj": `<Project><PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>
<ItemGroup><ProjectReference Include="..\\kit\\kit.csproj" /></ItemGroup></Project>`,
    "app/Use.cs": `using Kit;
class Use {
  void Run(Client client, List<Store> stores, Action done) {
    stores.First().Save("a");
    client.Save(1);
    done();
#if NETFRAMEWORK
    new Store();
#endif
  }
}`,
  };
  const found = await resolvedBy("roslyn", files, trace);
  expect(found.in("app/")).toMatchInlineSnapshot(`
    [
      "app/Use.cs:3 Run reference Store -> kit/Store.cs:3",
      "app/Use.cs:4 Run call .First -> library",
      "app/Use.cs:4 Run call ().Save -> kit/Store.cs:5",
      "app/Use.cs:5 Run call .Save -> library",
      "app/Use.cs:6 Run variable done -> unknown",
      "app/Use.cs:8 Run call Store -> unknown",
    ]
  `);
  expect(found.overrides).toEqual(["kit/Store.cs:4 overrides kit/Store.cs:2"]);
  expect(found.entry("app/Use.cs").inactive).toEqual([[8, 8]]);
});
