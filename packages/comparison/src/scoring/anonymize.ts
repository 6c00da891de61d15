import {
  type Caveat,
  type ComparedTool,
  type ComparisonResult,
  countLeftFiles,
  partsOf,
  summaryOf,
  type Truth,
} from "@plumbline/results";
import { listLanguages } from "@plumbline/truth-readers";
import { hashOf } from "../hash.js";
import type { Evidence, ToolEvidence } from "./evidence.js";
import { summarize } from "./summarize.js";

const WITHHELD = "withheld";
const RESOLVERS = /^(typescript|go|javac|kotlinc?|pyrefly|roslyn|ty|rust-analyzer|clangd|names)$/;
const RELEASE = /^\d+(\.\d+){1,2}$/;

/**
 * A result with counts, rates and verdicts alone. Free text is taken out of the evidence before it is summarised, so
 * that no sentence can be built from it; then the rows and the truth are dropped.
 */
export function anonymize({ settings, truth, tools, uses }: Evidence): ComparisonResult {
  const languages = listLanguages();
  const { uses: _, ...result } = summarize({
    uses,
    settings: {
      ...settings,
      environment: { ...settings.environment, harness_commit: null, harness_dirty: null },
      // Only built-in tools are ever left out, but the reason can quote a path.
      left_out: settings.left_out.map(({ spec }) => ({ spec, reason: "the reason is withheld." })),
    },
    truth: withPublicLabels(truth, new Set(languages.map(({ name }) => name))),
    tools: tools.map((tool, index) => withoutWords(tool, aliasOf(tool, index))),
  });
  const extensions = new Set(languages.flatMap((language) => language.extensions));
  return {
    ...result,
    aggregates_only: true,
    corpus: null,
    commit: null,
    case_files: { cases: result.case_files.cases && WITHHELD, blast: result.case_files.blast && WITHHELD },
    strip_prefix: result.strip_prefix && WITHHELD,
    tools: Object.fromEntries(Object.entries(result.tools).map(([spec, tool]) => [spec, figuresOf(tool, extensions)])),
    truth: null,
  };
}

/** Told by the spec, since a user's own adapter can claim any name and role. */
function isBuiltIn({ spec, record: { name } }: ToolEvidence): boolean {
  return /^[\w-]+(?=$|[@=])/.exec(spec.toLowerCase())?.[0] === name;
}

/** A spec that is more than a built-in tool's name and release holds a path. */
function aliasOf(tool: ToolEvidence, index: number): string {
  const { record } = tool;
  const spec = tool.spec.toLowerCase();
  if (!isBuiltIn(tool)) return `custom-${index + 1}`;
  const isPublic = spec === record.name || (!spec.includes("=") && RELEASE.test(spec.slice(record.name.length + 1)));
  return isPublic ? spec : `${record.name}-${index + 1}`;
}

function withoutWords(tool: ToolEvidence, alias: string): ToolEvidence {
  const { record, answers } = tool;
  const custom = !isBuiltIn(tool);
  const { files, processes } = record.left_behind;
  return {
    spec: alias,
    record: {
      name: custom ? alias : record.name,
      version: !custom && RELEASE.test(record.version) ? record.version : WITHHELD,
      // A pool tells two builds apart by this, and nobody can find the build from it.
      sha256: record.sha256 && hashOf(["build", record.sha256]),
      ...(record.build_uncertain && { build_uncertain: true }),
      ...(!custom && record.notes && { notes: record.notes }),
      licence: custom ? WITHHELD : record.licence,
      notice: custom ? null : record.notice,
      role: record.role,
      ...(record.added && { added: true }),
      via: record.via,
      verified: record.verified,
      index: { ...record.index, message: null },
      probe: record.probe,
      left_behind: { files: files.map(withheldEntry), processes: processes.map(() => WITHHELD) },
      resumed: record.resumed,
      ...(record.graph && { graph: { ...record.graph, message: null } }),
    },
    answers: new Map([...answers].map(([id, answer]) => [id, { ...answer, message: null }])),
  };
}

/** A user's own reader can carry a private name, and the truth's caveats name files and symbols. */
function withPublicLabels(truth: Truth, languages: Set<string>): Truth {
  return {
    ...truth,
    corpus: "DIR",
    case_files: { cases: truth.case_files.cases && "FILE", blast: truth.case_files.blast && "FILE" },
    kinds: truth.kinds.map(({ not_measured, ...kind }) => ({
      ...kind,
      ...(not_measured && { not_measured: { reason: not_measured.reason } }),
    })),
    languages: truth.languages
      ?.filter(({ language }) => languages.has(language))
      .map((each) =>
        RESOLVERS.test(each.resolver)
          ? each
          : { ...each, resolver: each.resolver === "scip" ? "scip" : WITHHELD, version: null },
      ),
    caveats: [...new Set(truth.caveats.map(({ code }) => code))].map(withheldCaveat),
    cases: truth.cases.map((each) =>
      each.state === "scored" && each.language && !languages.has(each.language) ? { ...each, language: "other" } : each,
    ),
  };
}

function withheldCaveat(code: string): Caveat {
  return { code, message: `The truth carries a caveat whose details are withheld: ${code.replaceAll("_", " ")}.` };
}

function figuresOf({ faults: _, ...tool }: ComparedTool, extensions: Set<string>): ComparedTool {
  const summary = Object.fromEntries(
    Object.entries(tool.summary).map(([name, whole]) => {
      const parts = Object.entries(partsOf(summaryOf(tool, name), "by_ext"));
      const known = parts.filter(([extension]) => extensions.has(extension));
      return [name, parts.length > 0 ? { ...whole, by_ext: Object.fromEntries(known) } : whole];
    }),
  );
  return { ...tool, probe: null, rows: [], summary, ...(tool.graph && { graph: { ...tool.graph, packed: null } }) };
}

function withheldEntry(entry: string): string {
  const count = countLeftFiles([entry]);
  return count === 1 ? WITHHELD : `${WITHHELD}/ (${count} files)`;
}
