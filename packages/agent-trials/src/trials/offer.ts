import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "@plumbline/tool-adapters";
import type { Launch } from "../drivers/driver.js";

const LAUNCHER = fileURLToPath(new URL("../../dist/servers/launcher.js", import.meta.url));

type Offer = Pick<Launch, "dir" | "server" | "mcpConfig">;

/** How an agent is told of the server called `name`, or of none, by files in `dir`. */
export function offerIn(dir: string, name: string | undefined): Offer {
  const server = name === undefined ? null : { name, command: process.execPath, args: [LAUNCHER, commandFile(dir)] };
  return { dir, server, mcpConfig: join(dir, "mcp.json") };
}

export async function writeOffer(dir: string, name: string | undefined, command: Command | undefined): Promise<Offer> {
  const offer = offerIn(dir, name);
  const { server } = offer;
  const mcpServers = server ? { [server.name]: { command: server.command, args: server.args } } : {};
  await writeFile(offer.mcpConfig, JSON.stringify({ mcpServers }));
  if (command) await writeFile(commandFile(dir), JSON.stringify(command), { mode: 0o600 });
  return offer;
}

function commandFile(dir: string): string {
  return join(dir, "server.json");
}
