import { install, installDirOf, isInstalled } from "@plumbline/installer";
import type { Resolver } from "../../uses/resolver.js";
import { INSTALL } from "../pinned.js";

const TY = { name: "ty", version: "0.0.104" };
const PYREFLY = { name: "pyrefly", version: "1.5.3" };

const fetch = async ({ name, version }: typeof TY, signal?: AbortSignal): Promise<string> =>
  (await install({ name, pypi: name, standalone: true }, { version, signal })).program;

export const python: Resolver = {
  name: TY.name,
  languages: ["python"],
  identify: async () => ({
    version: `${TY.version} with ${PYREFLY.name} ${PYREFLY.version}`,
    install: INSTALL,
    pending: [TY, PYREFLY].some(({ name, version }) => !isInstalled(installDirOf(name, version))),
  }),
  install: async (signal) => void (await Promise.all([fetch(TY, signal), fetch(PYREFLY, signal)])),
  async open(sources) {
    const [ty, pyrefly] = await Promise.all([fetch(TY, sources.signal), fetch(PYREFLY, sources.signal)]);
    return (await import("./open.js")).open({ ty, pyrefly }, sources);
  },
};
