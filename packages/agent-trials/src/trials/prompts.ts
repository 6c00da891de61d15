import type { TruthOf } from "@plumbline/cases";
import type { AgentTask, ScoredTruthCase } from "@plumbline/results";

const FILES_FORM =
  'End your reply with one JSON object, {"files": ["path/from/the/root", ...]}, that holds your answer and nothing else.';
const CHAIN_FORM =
  'End your reply with one JSON object, {"chain": ["First", ..., "Last"]}, or {"chain": []} if there is no such chain.';
const FUNCTIONS_FORM =
  'End your reply with one JSON object, {"functions": ["path/from/the/root: Class.method", ...]}, that holds your answer and nothing else.';
const COUNTED = "Include tests, and count a nested function as the outermost function around it.";

export const POSED_KINDS = ["callers", "reach", "impact", "retrieval", "changes", "trace"] as const;

type Posed = Pick<AgentTask, "prompt" | "expected">;

/** Words a case as a task. No prompt names a tool: whether the agent turns to one is part of the result. */
export function poseCase(known: ScoredTruthCase, extensions: string[]): Posed {
  const truth = known as {
    [Name in (typeof POSED_KINDS)[number]]: TruthOf<Name> & { kind: Name };
  }[(typeof POSED_KINDS)[number]];
  switch (truth.kind) {
    case "callers":
      return poseFunctions(`Which functions of this repository call ${functionNamed(truth)} directly?`, truth);
    case "reach":
      return poseFunctions(
        `Which functions of this repository reach ${functionNamed(truth)} in at most three calls: its callers, their callers, and theirs?`,
        truth,
      );
    case "impact":
      return poseFiles(
        `Which files of this repository use \`${truth.target}\`, which is declared in ${truth.file}? ` +
          `Count direct uses in code, tests included${truth.exts ? `, in ${truth.exts.join(", ")} files only` : ""}.`,
        { files: truth.files, neutral: [truth.file, ...truth.related_files], extensions: truth.exts ?? extensions },
      );
    case "retrieval":
      return poseFiles(`Which one file of this repository best matches this search: ${JSON.stringify(truth.q)}?`, {
        files: truth.files,
        neutral: [],
        extensions: null,
        any: true,
      });
    case "changes":
      return poseFiles(`Which source files of this repository have changed since commit ${truth.base_commit}?`, {
        files: truth.files,
        neutral: truth.other_files,
        extensions,
      });
    case "trace": {
      const link = truth.level === "class" ? "classes, each of which uses the next," : "calls";
      return {
        prompt:
          `Which chain of ${link} leads from \`${truth.from}\` (${truth.from_file}) to \`${truth.to}\` (${truth.to_file})? ` +
          `Give a shortest one.\n\n${CHAIN_FORM}`,
        expected: { type: "chain", chains: truth.chain ? [truth.chain, ...truth.other_chains] : [] },
      };
    }
  }
}

function functionNamed({ target, file, line }: TruthOf<"callers">): string {
  return `\`${target}\` (${file}:${line})`;
}

function poseFunctions(question: string, truth: TruthOf<"callers">): Posed {
  const { functions, itself, unjudged_functions, related_files } = truth;
  return {
    prompt: `${question} ${COUNTED}\n\n${FUNCTIONS_FORM}`,
    expected: { type: "functions", functions, itself, unjudged_functions, related_files },
  };
}

export function poseFiles(
  question: string,
  expected: Omit<Extract<Posed["expected"], { type: "files" }>, "type" | "any"> & { any?: boolean },
): Posed {
  return { prompt: `${question}\n\n${FILES_FORM}`, expected: { type: "files", any: false, ...expected } };
}
