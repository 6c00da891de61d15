import { median } from "../packages/stats/dist/index.js";

const ROUNDS = 21;
// Either can triple the time of `node -e 0`, which would flatter the ratio.
const PLAIN_NODE = { NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };

export default async function measure({ cli, time }) {
  const lines = [
    ["bench", "--help"],
    ["three-graphs", "run", "--help"],
    ["three-graphs", "rescore", "absent.json"],
  ];
  const commands = [[process.execPath, "-e", "0"], ...lines.map(([app, ...words]) => [...cli(app), ...words])];
  const samples = commands.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, argv] of commands.entries())
      samples[index].push((await time(argv, { env: PLAIN_NODE, codes: [0, 2] })).cpu_ms);
  }
  const [node, ...costs] = samples.map(median);
  return lines.map((words, index) => ({
    work: `\`${words.join(" ")}\`, against \`node -e 0\`, in CPU time`,
    measured: costs[index] / node,
    limit: 4,
    unit: "×",
    detail: `${costs[index].toFixed(0)} ms against ${node.toFixed(0)} ms`,
  }));
}
