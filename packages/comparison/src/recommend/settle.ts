import { KIND_TABLE, type KindName } from "@plumbline/cases";
import { counted, type Recommendation } from "@plumbline/results";
import type { ToolScores } from "@plumbline/retrieval-scoring";
import { mean } from "@plumbline/stats";
import type { Evidence } from "../scoring/evidence.js";
import { baselineAmong } from "./contest.js";

/** A smaller gap is not worth another run. */
const LEAST_GAP = 0.02;
/** The sum of the normal quantiles for a two-sided test at 5% that finds a true gap four times in five. */
const Z_FOR_POWER = 2.8;

/** The widest gap between the pick and the runner-up that the cases cannot confirm, and the command that could. */
export function openDifference(
  choice: Recommendation,
  series: ToolScores[],
  evidence: Evidence,
): Recommendation["open"] {
  const { pick, runner_up: rival, wins, loses } = choice;
  const { settings, truth } = evidence;
  if (pick === null || rival === null) return null;
  const [open] = choice.jobs
    .flatMap(({ job }) => {
      const [own, other] = [pick, rival].map((tool) =>
        series.find((each) => each.measure === job && each.tool === tool),
      );
      // A weighted measure is over the whole repository already.
      if (!own || !other || own.weights || [...wins, ...loses].includes(job)) return [];
      const gaps = own.scores.map((score, at) => (score ?? 0) - (other.scores[at] ?? 0));
      return { job, gaps, gap: Math.abs(mean(gaps)) };
    })
    .filter(({ gap }) => gap >= LEAST_GAP)
    .sort((a, b) => b.gap - a.gap);
  if (!open) return null;

  const { job, gaps, gap } = open;
  const needed = Math.max(2 * gaps.length, (Z_FOR_POWER ** 2 * mean(gaps.map((each) => each ** 2))) / gap ** 2);
  const cases = Math.ceil(needed / 10) * 10;
  const about = `The gap of ${counted(Math.round(gap * 100), "point")} on ${job} between ${pick} and ${rival} is still open.`;
  const hasBaseline = baselineAmong(Object.fromEntries(evidence.tools.map(({ spec, record }) => [spec, record])));
  const run = (repo: string): string[] => [
    ...["three-graphs", "run", "--repo", repo, "--tools", `${pick},${rival}`, "--suites", job],
    ...(hasBaseline ? [] : ["--no-baseline"]),
    ...(truth.basis === "auto" ? [] : ["--basis", truth.basis]),
  ];
  const flag = KIND_TABLE[job as KindName].file === "blast" ? "blast" : "cases";
  const own = truth.case_files[flag];
  if (own !== null) {
    const advice = `${about} About ${cases} cases would settle it. Add more to ${own}, and run this.`;
    return { job, advice, command: [...run(truth.corpus), `--${flag}`, own] };
  }
  if (gaps.length < (settings.case_limits?.[job] ?? 0)) {
    const advice = `${about} This repository has no more cases, and about ${cases} are needed. Run another like it, and give both results to \`three-graphs pool\`.`;
    return { job, advice, command: [...run("OTHER"), "--out", "other.json"] };
  }
  const command = [...run(truth.corpus), `--${job}-cases`, String(cases), "--seed", String(settings.seed + 1)];
  return { job, advice: `${about} About ${cases} cases would settle it, if the repository has them.`, command };
}
