import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { create } from "tar";
import { describe, expect, test } from "vitest";
import { fetchCorpora, listCorpora, readRegistry, resolveCorpora } from "../src/index.js";
import { commit, folder, run, write } from "./support.js";

const registryOf = (...corpora: object[]) => join(folder({ "r.json": JSON.stringify({ corpora }, null, 1) }), "r.json");

function gitCorpus(changes: object = {}) {
  const origin = folder();
  const pinned = commit(origin, { "src/a.ts": "one\n\ntwo\n", ".gitignore": "*.gen.ts\n" });
  const later = commit(origin, { "src/b.ts": "three\n" });
  const pin = {
    name: "tiny",
    url: origin,
    commit: pinned,
    subdir: "src",
    expected_files: 1,
    expected_loc: 2,
    ...changes,
  };
  const options = { names: ["tiny"], registry: registryOf(pin), corporaRoot: folder() };
  return { origin, pinned, later, options, checkout: join(options.corporaRoot, "tiny") };
}

describe("a git corpus", () => {
  test("is refused while missing, then fetched at its pin and recounted", async () => {
    const { pinned, options, checkout } = gitCorpus();
    await expect(resolveCorpora(options)).rejects.toThrow(
      /tiny is not fetched. Run `bench corpora fetch tiny --corpora-root/,
    );
    expect(await listCorpora(options)).toMatchObject([{ fetched: false, actual_commit: null, actual_files: null }]);
    expect(await fetchCorpora(options)).toMatchObject([
      { fetched: true, actual_commit: pinned, actual_files: 1, actual_loc: 2 },
    ]);
    expect(await resolveCorpora({ ...options, names: ["all", "TINY"] })).toMatchObject([
      { dir: join(checkout, "src"), caveats: [] },
    ]);
  });

  test("comes from a local repository when told to, also for two callers at once", async () => {
    const { origin, options } = gitCorpus({ url: "/no/such/origin" });
    await Promise.all([1, 2].map(() => fetchCorpora({ ...options, from: origin })));
    expect(readdirSync(options.corporaRoot)).toEqual(["tiny"]);
  });

  test("is refused when modified, with the files named; an index folder does not count", async () => {
    const { options, checkout } = gitCorpus();
    await fetchCorpora(options);
    write(checkout, { "src/.codegraph/db": "" });
    await resolveCorpora(options);
    write(checkout, { "src/a.ts": "edited", "src/new/b.ts": "", "src/c.gen.ts": "" });
    await expect(resolveCorpora(options)).rejects.toThrow("tiny is modified: src/a.ts, src/c.gen.ts, src/new/b.ts.");
    await expect(fetchCorpora(options)).rejects.toThrow("is modified");
    expect(readFileSync(join(checkout, "src/a.ts"), "utf8")).toBe("edited");
  });

  test("is refused at another commit, or when it is no checkout", async () => {
    const { origin, pinned, later, options, checkout } = gitCorpus();
    run(origin, "clone", "-q", origin, checkout);
    await expect(resolveCorpora(options)).rejects.toThrow(`tiny is at ${later}, but is pinned to ${pinned}`);
    rmSync(join(checkout, ".git"), { recursive: true });
    await expect(resolveCorpora(options)).rejects.toThrow("not its checkout");
  });

  test("leaves nothing behind when a fetch fails or is interrupted", async () => {
    for (const [changes, message] of [
      [{ commit: "0".repeat(40) }, /could not get commit/],
      [{ subdir: "lib" }, /no folder "lib"/],
    ] as const) {
      const { options } = gitCorpus(changes);
      await expect(fetchCorpora(options)).rejects.toThrow(message);
      expect(readdirSync(options.corporaRoot)).toEqual([]);
    }
    const [{ options }, stop] = [gitCorpus(), new AbortController()];
    const onProgress = () => setTimeout(() => stop.abort(), 1);
    await expect(fetchCorpora({ ...options, signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
    expect(readdirSync(options.corporaRoot)).toEqual([]);
  });

  test("carries a caveat when its counts are not the registry's", async () => {
    const { options } = gitCorpus({ expected_loc: 3 });
    await fetchCorpora(options);
    expect(await resolveCorpora(options)).toMatchObject([{ caveats: [{ code: "corpus_count_differs" }] }]);
  });
});

test("an npm corpus is held to its integrity, and afterwards to its files", async () => {
  const cwd = folder({ "package/src/a.ts": "one\n", "package/LICENSE": "", "package/dist/a.js": "" });
  const from = join(cwd, "p.tgz");
  await create({ file: from, cwd, gzip: true }, ["package"]);
  const pinTo = (bytes: Buffer | string) =>
    registryOf({
      name: "p",
      npm: "p@1.0.0",
      subdir: "src",
      integrity: `sha512-${createHash("sha512").update(bytes).digest("base64")}`,
    });
  const options = { names: ["p"], from, corporaRoot: folder(), registry: pinTo(readFileSync(from)) };
  await expect(fetchCorpora({ ...options, registry: pinTo("other") })).rejects.toThrow("is not the pinned one");
  expect(readdirSync(options.corporaRoot)).toEqual([]);
  expect(await fetchCorpora(options)).toMatchObject([{ state: "ready", commit: null, actual_files: 1 }]);
  await expect(resolveCorpora({ ...options, registry: pinTo("other") })).rejects.toThrow("but is pinned to");
  write(options.corporaRoot, { "p/src/a.ts": "One\n", "p/src/b.ts": "" });
  await expect(resolveCorpora(options)).rejects.toThrow("p is modified: src/a.ts, src/b.ts.");
});

test("any folder is a corpus, unless it is empty", async () => {
  const dir = folder();
  await expect(resolveCorpora({ dir })).rejects.toThrow("has no files");
  const head = commit(dir, { "a.ts": "1", ".gitignore": "gen/\n" });
  expect(await resolveCorpora({ dir })).toMatchObject([{ caveats: [] }]);
  write(dir, { "gen/x.txt": "" });
  expect(await resolveCorpora({ dir })).toMatchObject([{ caveats: [{ message: expect.stringContaining(": gen/.") }] }]);
  write(dir, { "b.ts": "2" });
  expect(await resolveCorpora({ dir })).toMatchObject([
    { commit: head, files: 2, caveats: [{ code: "corpus_modified" }] },
  ]);
  await expect(resolveCorpora({ dir, names: ["fd-small"] })).rejects.toThrow("either");
  await expect(resolveCorpora({ names: ["tokio"] })).rejects.toThrow(
    /No corpus is called "tokio". Choose from fd-small/,
  );
});

describe("a registry file", () => {
  const pin = { name: "a", url: "https://example.invalid/a.git", commit: "A".repeat(40) };

  test("is read as Windows saves it", async () => {
    const text = `\uFEFF${JSON.stringify([{ ...pin, subdir: ".\\src\\lib\\" }], null, 1).replaceAll("\n", "\r\n")}`;
    const file = join(folder({ "r.json": Buffer.from(text, "utf16le") }), "r.json");
    expect(await readRegistry(file)).toMatchObject([{ subdir: "src/lib", source: { commit: "a".repeat(40) } }]);
  });

  test.each([
    [[{ ...pin, name: "../a" }], /r.json:4: corpora.0.name: use letters/],
    [[{ ...pin, commit: "abc123" }], /r.json:6: .*full commit id/],
    [[{ ...pin, subdir: "a/../.." }], /inside the checkout/],
    [[{ ...pin, sub_dir: "src" }], /sub_dir/],
    [[{ name: "a", npm: "a@^1" }], /exact version/],
    [[{ name: "a" }], /give either/],
    [[pin, { ...pin, name: "A" }], /listed twice/],
  ])("is refused by line: %j", async (pins, message) => {
    await expect(readRegistry(registryOf(...pins))).rejects.toThrow(message);
  });
});

test("the shipped registry is read whole", async () => {
  const { corpora } = JSON.parse(readFileSync(new URL("../../../corpora.json", import.meta.url), "utf8"));
  expect(await readRegistry()).toMatchObject(
    corpora.map(({ name, expected_files, expected_loc }) => ({ name, expected_files, expected_loc })),
  );
});

test("the password of a corpus's URL is in no progress line, error or listing", async () => {
  const server = createServer((_, reply) => reply.writeHead(404).end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { options } = gitCorpus({ url: `http://me:made-up-word@127.0.0.1:${server.address().port}/tiny` });
  const said = [];
  await fetchCorpora({ ...options, onProgress: ({ message }) => said.push(message) })
    .catch(({ message }) => said.push(message))
    .finally(() => server.close());
  said.push((await listCorpora(options))[0].source);
  expect(said).toEqual(Array(3).fill(expect.stringMatching(/^(?!.*made-up).*http:\/\/\*+@127/s)));
});
