import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { askAll } from "../src/run/ask-all.js";

const questions = Array.from({ length: 20 }, (_, at) => ({ id: String(at), lane: "search" }));

async function askWith(jobs: number, locks: boolean) {
  let running = 0;
  const answers = new Map();
  await askAll(questions, {
    timeoutMs: 60_000,
    jobs,
    async ask(_planned, readSize) {
      running += 1;
      await nextTurn();
      const beside = --running;
      return { status: locks && beside > 0 ? "failed" : "answered", items: [], beside, readSize };
    },
    onAnswer: ({ id }, answer) => void answers.set(id, answer),
  });
  return answers;
}

it("times an evenly spread sample alone, and asks the rest side by side", async () => {
  const answers = await askWith(3, false);
  const timed = [...answers].filter(([, { concurrent }]) => !concurrent);
  expect(timed).toMatchObject(["0", "4", "8", "12", "16"].map((id) => [id, { beside: 0, readSize: true }]));
  expect([answers.size, Math.max(...[...answers.values()].map(({ beside }) => beside))]).toEqual([20, 2]);
});

it("costs a tool that locks its index no answer", async () => {
  expect([...(await askWith(3, true)).values()].map(({ status }) => status)).toEqual(Array(20).fill("answered"));
});
