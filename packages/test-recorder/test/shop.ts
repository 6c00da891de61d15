import { buildTruth } from "../../cases/src/index.js";
import { project, saved } from "../../cases/test/project.js";
import { observeTests } from "../src/index.js";

/** Records a project's tests. `ran` gives, for each function of `file`, the base names of the test files that ran it. */
export async function observed(files, how) {
  const shop = project(files);
  let output = "";
  const options = typeof how === "function" ? await how(shop) : how;
  const onOutput = (text) => {
    output += text;
  };
  const record = await observeTests({ repo: shop.root, onOutput, ...options }).catch((error) => {
    throw new Error(`${error.message}\n${output}`);
  });
  const path = saved(JSON.stringify(record), "observed.json");
  const stems = (paths) => paths.map((each) => /([a-z]+)(?:[._]test)?\.\w+$/.exec(each)[1]).join();
  async function ran(file, targets) {
    const given = targets.map((target) => ({ kind: "tests", target, file }));
    const { cases } = await buildTruth({ repo: shop.root, observed: path, given, basis: "name" });
    const answerOf = ({ files, unjudged_files: open, unjudged, reason }) =>
      files ? stems(files) + (open.length > 0 ? ` ?${stems(open)}` : "") : unjudged ? "unjudged" : reason;
    return Object.fromEntries(cases.map((each) => [each.case.target, answerOf(each)]));
  }
  const expectRan = async (expect, file, wanted) => expect(await ran(file, Object.keys(wanted))).toEqual(wanted);
  return {
    shop,
    record,
    path,
    expectRan,
    outcomes: record.tests.map(({ file, outcome }) => `${stems([file])} ${outcome}`),
  };
}

/** A module whose `register` runs at import, with two test files, of which the second fails. */
export function nodeShop(extension, head, cart = "./cart") {
  const typed = extension === "ts";
  const isModule = extension !== "js";
  const load = (names, from) =>
    isModule ? `import { ${names} } from "${from}";` : `const { ${names} } = require("${from}");`;
  const names = "total, tax, idle, Till, register";
  return {
    [`cart.${extension}`]: `function total(price${typed ? ": number" : ""}) { return tax(price); }
${typed ? "interface Shifted {\n  lines: number;\n}\n" : ""}const tax = (price) => price * 2;
function idle() {}
function register() {}
class Till {
  open() { return 1; }
  async close() {}
}
register();
${isModule ? `export { ${names} };` : `module.exports = { ${names} };`}
`,
    "child.cjs": "function spawned() {}\nspawned();\n",
    [`a.test.${extension}`]: `${head}${load("total, Till, idle", cart)}
${load("execFileSync", "node:child_process")}
test("a", async () => {
  total(idle.length);
  await new Till().close();
  execFileSync(process.execPath, ["child.cjs"], { env: { ...process.env } });
});
`,
    [`b.test.${extension}`]: `${head}${load("tax, Till", cart)}
test("b", () => {
  tax(new Till().open());
  throw new Error("no");
});
`,
  };
}

export const NODE_SHOP = {
  total: "a",
  tax: "a,b",
  idle: "",
  "Till.open": "b",
  "Till.close": "a",
  register: "unjudged",
};
