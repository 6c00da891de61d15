import fc from "fast-check";
import { expect, it } from "vitest";
import { drawMix } from "../src/mine/mix.js";

const mix = {
  shares: { function: 0.75, method: 0.25 },
  sortOf: ({ sort }) => sort,
  isShared: ({ shared }) => shared,
  languageOf: ({ language }) => language,
};
const item = fc.record({
  sort: fc.constantFrom("function", "method"),
  shared: fc.boolean(),
  language: fc.constantFrom("go", "c"),
});

it("draws a third of shared names wherever the pool has them, and each item once", () => {
  const property = fc.property(fc.array(item, { maxLength: 60 }), fc.nat(40), (pool, count) => {
    const drawn = drawMix(pool, { ...mix, count });
    const shared = (items) => items.filter(mix.isShared).length;
    expect(new Set(drawn).size).toBe(Math.min(count, pool.length));
    expect(shared(drawn)).toBeGreaterThanOrEqual(Math.min(shared(pool), drawn.length / 3));
  });
  fc.assert(property, { seed: 1 });
});

it("keeps to the stated shares, however the pool is mixed", () => {
  const pool = Array.from({ length: 400 }, (_, at) => ({ sort: at < 380 ? "function" : "method", shared: false, at }));
  const drawn = drawMix(pool, { ...mix, count: 40, accepts: ({ at }) => at % 2 === 0 });
  expect(drawn.filter(({ sort }) => sort === "method")).toHaveLength(10);
  expect(drawn.filter(({ at }) => at % 2 === 1)).toEqual([]);
});

it("gives a language its share of the pool, though it alone has one of the sorts", () => {
  const some = (length, language, sort) => Array.from({ length }, () => ({ language, sort, shared: false }));
  const scripts = (pool) => drawMix(pool, { ...mix, count: 60 }).filter(({ language }) => language === "bash").length;
  expect(scripts([...some(30, "bash", "function"), ...some(10_000, "java", "method")])).toBe(0);
  expect(scripts([...some(100, "bash", "function"), ...some(900, "java", "method")])).toBe(6);
});
