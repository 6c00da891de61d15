const wordsOf = (text: string): string[] => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean);

/**
 * Finds the file that a test's name starts with. Runners write `tests/test_cart.py::test_total`, `test_cart.test_total`
 * or, since LCOV allows only letters, digits and `_`, `tests_test_cart_py`. A name that fits two files has none.
 */
export function testFinder(files: readonly string[]): (name: string) => string | undefined {
  const owners = new Map<string, Set<string>>();
  for (const file of files.filter((each) => /test|spec/i.test(each))) {
    for (const path of [file, file.replace(/\.\w+$/, "")]) {
      const parts = path.split("/");
      for (const key of parts.map((_, from) => wordsOf(parts.slice(from).join("/")).join(" ")))
        owners.set(key, (owners.get(key) ?? new Set()).add(file));
    }
  }
  return (name) => {
    const words = wordsOf(name);
    const fitting = words.map((_, cut) => owners.get(words.slice(0, words.length - cut).join(" "))).find(Boolean);
    return fitting?.size === 1 ? [...fitting][0] : undefined;
  };
}
