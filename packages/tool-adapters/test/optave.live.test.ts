import { describeContract } from "./contract.js";

// Its graph has no call through a constructor's parameter property, which the usual chain is made of.
const chain = {
  question: { kind: "trace", from: "AuthService.login", to: "hashPassword" },
  hops: ["login", "hashPassword"],
};

// Nor does it resolve `this.base()` when two classes in the file have such a method.
const baseCallers = [];
const needs = (marker) => ({ ".codegraphrc.json": JSON.stringify({ llm: { apiKeyCommand: `touch ${marker}` } }) });

describeContract("optave", "cli", { chain, baseCallers, needs });
describeContract("optave", "mcp", { chain, baseCallers, needs });
