import type { Facts } from "../facts.js";
import { C_FAMILY } from "../tree-sitter/c-family.js";
import { treeSitterReader } from "../tree-sitter/reader.js";
import { read as readCpp } from "./cpp.js";

const CPP_ONLY =
  /^[ \t]*(?:(?:class|namespace) \w[\w :,<>]*(?:[{;]|$)|template ?<|(?:public|private):|using \w|virtual |struct \w+ ?: ?\w|\w[\w :<>&*]{0,80}[ &*]operator ?(?:[-+*/%<>=!&|^~]{1,3}|\[\]|\(\)) ?\()/m;

const readC = treeSitterReader({ ...C_FAMILY, wasm: "c" });

/** A `.h` file can be in either language. */
export function read(text: string, extension: string): Promise<Facts> {
  return extension === ".h" && CPP_ONLY.test(text) ? readCpp(text) : readC(text);
}
