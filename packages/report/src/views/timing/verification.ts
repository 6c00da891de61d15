import type { TimingCheck, TimingVerification } from "@plumbline/results";
import { list, table } from "../../blocks.js";
import type { Cell, View } from "../../document.js";
import { section } from "../../tidy.js";

const STATUS: Record<TimingCheck["status"], Cell> = {
  pass: { text: "pass", tone: "good" },
  fail: { text: "fail", tone: "bad" },
  not_checked: { text: "not checked", tone: "unclear" },
};

export function verificationView({ file, checks }: TimingVerification): View {
  const rows = checks.map(({ requirement, status }) => [requirement, STATUS[status]]);
  const findings = checks.flatMap((check) => section(check.requirement, list(check.findings)));
  return {
    title: `Evidence in ${file}`,
    blocks: [table(["Requirement", "Status"], rows), ...findings],
  };
}
