import { differences } from "./checks.js";
import { createRandom } from "./random.js";
import { sum } from "./summary.js";

export interface PermutationOptions {
  /** The default is 1. */
  seed?: number | string;
  /** How many random swaps to try; 20,000 by default. When there are no more than that in all, every one is tried. */
  rounds?: number;
}

/** The two-sided p-value for "the mean of `after − before` is 0", from swapping the two sides of cases at random. */
export function pairedPermutationTest(
  before: readonly number[],
  after: readonly number[],
  { seed = 1, rounds = 20_000 }: PermutationOptions = {},
): number {
  const changes = differences(before, after).filter((change) => change !== 0);
  // Sums that are equal on paper can differ in their last bits.
  const threshold = Math.abs(sum(changes)) - 1e-12 * sum(changes.map(Math.abs));
  // `kept` gives 0 or 1. A branch on it would be guessed wrong half the time, which triples the cost.
  const countExtreme = (tries: number, kept: (round: number, index: number) => number): number => {
    let extreme = 0;
    for (let round = 0; round < tries; round++) {
      let total = 0;
      for (let index = 0; index < changes.length; index++)
        total += (2 * kept(round, index) - 1) * (changes[index] ?? 0);
      if (Math.abs(total) >= threshold) extreme += 1;
    }
    return extreme;
  };
  const all = 2 ** changes.length;
  if (all <= rounds) return countExtreme(all, (round, index) => (round >>> index) & 1) / all;
  const random = createRandom(seed);
  // The observed order counts as one of the tries, so that p is never 0.
  return (countExtreme(rounds, () => (2 * random.next()) | 0) + 1) / (rounds + 1);
}
