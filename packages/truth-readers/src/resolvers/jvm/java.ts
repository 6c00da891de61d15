import type { Resolver } from "../../uses/resolver.js";
import { INSTALL_JDK, NO_JDK, versionOfJdk } from "./jdk.js";

export const java: Resolver = {
  name: "javac",
  languages: ["java"],
  identify: async () => ({ version: await versionOfJdk(), install: INSTALL_JDK }),
  async open(sources) {
    const jdk = await versionOfJdk();
    return jdk === null ? { unavailable: NO_JDK } : (await import("./open-java.js")).open(jdk, sources);
  },
};
