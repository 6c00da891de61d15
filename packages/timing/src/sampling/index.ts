export { describeCorpora } from "./describe-corpora.js";
export { sampleCommand } from "./sample-command.js";
