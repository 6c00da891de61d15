import type { Views } from "../../document.js";
import { observationView } from "./observation.js";
import { truthView } from "./truth.js";

export const truthViews = { truth: truthView, observation: observationView } satisfies Partial<Views>;
