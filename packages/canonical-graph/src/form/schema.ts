const IF_NOT_EXISTS = /(CREATE (?:TABLE|INDEX|VIRTUAL TABLE|TRIGGER)) IF NOT EXISTS/g;

/** The canonical form of SQL schema text, whether it came from a database or from a `schema.sql`. */
export function normalizeSchema(text: string): string {
  return text
    .split(";")
    .map((part) =>
      part
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean)
        .join("\n"),
    )
    .filter(Boolean)
    .map((part) => `${part.replace(IF_NOT_EXISTS, "$1")};\n`)
    .join("");
}
