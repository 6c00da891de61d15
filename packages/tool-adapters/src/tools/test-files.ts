import type { Reply } from "../question.js";

/** How many calls up from a function every tool looks for its tests. It is the default of CodeGraph's `affected`. */
export const TEST_DEPTH = 5;

const NAMED_AS_TEST =
  /(^|\/)(test_[^/]*|tests\.(py|rs))$|[._-](test|spec)\.\w+$|(Tests?|TestCase|Spec|IT)\.(java|kt|cs|php|swift)$/;
/** The runners of these languages take every file in such a folder, whatever its name. */
const IN_TEST_FOLDER = /(^|\/)(tests?|__tests__|spec)\/.*\.([cm]?[jt]sx?|rs|c|cc|cpp|sh)$/;
const SUPPORT = /(^|\/)_*(helpers?|fixtures?|mocks?|support|utils?|common)_*[/.]/;

/** Whether a path is that of a test file, by the naming that test runners go by. */
export function isTestFile(file: string): boolean {
  return NAMED_AS_TEST.test(file) || (IN_TEST_FOLDER.test(file) && !SUPPORT.test(file));
}

/** The tests among a symbol's dependents. */
export function testsAmong<T extends Reply>(dependents: T): T {
  return { ...dependents, items: dependents.items?.filter(({ file }) => isTestFile(file)) };
}
