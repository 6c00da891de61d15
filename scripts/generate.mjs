import { join } from "node:path";
import { writeFileAtomic } from "../packages/safe-files/dist/index.js";
import { commandsPage } from "./commands-page.mjs";
import { figuresPage } from "./figures.mjs";
import { glossaryPage } from "./glossary-page.mjs";
import { schemaFiles } from "./schemas.mjs";
import { scoreboardFiles } from "./scoreboard-page.mjs";
import { root } from "./workspace.mjs";

// Tests hold the committed files to what this writes.
const files = [
  ...schemaFiles(),
  ["docs/commands.md", commandsPage()],
  ["docs/glossary.md", glossaryPage()],
  ["docs/figures.md", await figuresPage()],
  ...(await scoreboardFiles()),
];
for (const [path, text] of files) await writeFileAtomic(join(root, path), text);
