import type { Draw } from "../../mine/draw.js";
import { recentCommits } from "../../repository/history.js";
import type { TruthContext } from "../../truth/context.js";
import type { ChangesCase } from "./shapes.js";
import { findChanges } from "./truth.js";

const COMMITS_READ = 200;
const MIN_BASES = 10;
const MAX_BASES = 24;
/** A case is everything since its base, so older bases only grow. Once there are enough, none may pass this many files. */
const MAX_FILES = 40;

/** Recent bases, nearest first, whose diffs touch declarations and differ from each other. */
export async function mineChanges(context: TruthContext, draw: Draw): Promise<ChangesCase[]> {
  if (context.repository.commit === null) return [];
  const bases = await recentBases(context);
  const cases: ChangesCase[] = [];
  const seen = new Set<string>();
  for (const base of draw.from(bases, (commit) => commit)) {
    const asked: ChangesCase = { kind: "changes", base };
    const truth = await findChanges(context, asked);
    if (context.repository.reads.historyMissing) break;
    if ("reason" in truth || truth.files.some(context.repository.isGenerated)) continue;
    const symbols = Object.values(truth.symbols).flat().length;
    const answer = JSON.stringify(truth.symbols);
    if (symbols === 0 || seen.has(answer)) continue;
    seen.add(answer);
    const note = `files: ${truth.files.length}, symbols: ${symbols}, when it was mined`;
    if (cases.push({ ...asked, note, mined: "commit" }) === draw.count) break;
  }
  return cases.sort((a, b) => bases.indexOf(a.base) - bases.indexOf(b.base));
}

async function recentBases({ repository, code }: TruthContext): Promise<string[]> {
  const bases: string[] = [];
  const changed = new Set<string>();
  for (const { parent, files } of await recentCommits(repository, COMMITS_READ, true)) {
    const sources = files.filter((file) => code.facts.has(file));
    if (parent === null || sources.length === 0) continue;
    for (const file of sources) changed.add(file);
    if (bases.length === MAX_BASES || (changed.size > MAX_FILES && bases.length >= MIN_BASES)) break;
    bases.push(parent);
  }
  return bases;
}
