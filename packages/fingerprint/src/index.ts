export { differingSurfaces, type Fingerprint, fingerprintGraph, graphHash } from "./fingerprint.js";
export { fingerprintResult } from "./result.js";
