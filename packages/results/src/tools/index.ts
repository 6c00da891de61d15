import { z } from "zod";
import { envelope } from "../envelope.js";

const kinds = z.array(z.string());

const listingSchema = z.object({
  spec: z.string(),
  name: z.string(),
  version: z.string(),
  licence: z.string(),
  role: z.enum(["graph", "baseline", "custom"]),
  /** Whether the adapter has met the real tool over each transport. */
  verified: z.object({ cli: z.boolean(), mcp: z.boolean() }),
  abilities: z.object({ cli: kinds, mcp: kinds }),
  /** A comparison runs it without its being named. */
  by_default: z.boolean(),
  /** `own` is the user's own build or program. `unavailable` means that an install was tried and failed. */
  state: z.enum(["installed", "not_installed", "built_in", "own", "unavailable"]),
  reason: z.string().nullable(),
});

const resolverSchema = z.object({
  name: z.string(),
  languages: z.array(z.string()),
  version: z.string().nullable(),
  /** `not_installed` is installed on first use. `unavailable` is missing until the user runs `install`. */
  state: listingSchema.shape.state,
  install: z.string().nullable(),
});

const toolsSchema = z.object({
  ...envelope("tools", 1),
  tools: z.array(listingSchema),
  /** The compilers that the truth rests on. */
  resolvers: z.array(resolverSchema).optional(),
});

export type ToolListing = z.infer<typeof listingSchema>;
export type ToolsResult = z.infer<typeof toolsSchema>;

export const toolsSchemas = [toolsSchema] as const;
