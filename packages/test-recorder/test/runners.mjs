import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { cacheDir, cachedDir } from "../../safe-files/dist/index.js";

// Outside the cache that a test may replace with an empty one.
const home = cacheDir("test-runners");
const PYTEST = ["pytest==8.3.5", "pytest-xdist==3.6.1", "pytest-cov==6.0.0"];

/** A folder for PYTHONPATH, which serves every Python from 3.11. */
export function installPytest() {
  return cachedDir(join(home, "pytest-8.3.5"), async (dir) => {
    execFileSync("python3", ["-m", "venv", join(dir, "venv")]);
    execFileSync(join(dir, "venv/bin/python"), ["-m", "pip", "install", "-q", "--target", dir, ...PYTEST]);
  });
}

/** The path of jest's command. */
export async function installJest(version) {
  const folder = await cachedDir(join(home, `jest-${version}`), async (dir) => {
    execFileSync("npm", ["install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund", `jest@${version}`]);
  });
  return join(folder, "node_modules/jest/bin/jest.js");
}

export const PYTHONS = ["python3", process.env.PLUMBLINE_NEW_PYTHON].filter(Boolean);
