import type { Resolver } from "../../uses/resolver.js";
import { toolchain } from "./toolchain.js";

const INSTALL = "rustup component add rust-analyzer rust-src";

export const rust: Resolver = {
  name: "rust-analyzer",
  languages: ["rust"],
  identify: async () => ({ version: (await toolchain())?.version ?? null, install: INSTALL }),
  async open(sources) {
    const found = await toolchain();
    if (!found) return { unavailable: "rust-analyzer, or the source of Rust's standard library, is not installed." };
    return (await import("./open.js")).open(found, sources);
  },
};
