import { GLOSSARY } from "../packages/report/dist/index.js";

export function glossaryPage() {
  const rows = GLOSSARY.map(([term, meaning]) => `| ${term} | ${meaning} |`);
  return `# Glossary\n\nAn HTML report explains its terms in these same words.\n\n| Term | Meaning |\n| --- | --- |\n${rows.join("\n")}\n`;
}
