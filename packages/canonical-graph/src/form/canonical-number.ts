const LEAST_INTEGER: bigint = -(2n ** 63n);
const GREATEST_INTEGER: bigint = 2n ** 64n - 1n;

/** A JSON number in its canonical spelling. One written as an integer stays an integer while 64 bits hold it. */
export function canonicalNumber(token: string): string {
  if (/[.eE]/.test(token) || token === "-0") return canonicalFloat(Number(token));
  if (token.length < 19) return token;
  const exact = token.length <= 20 && BigInt(token) >= LEAST_INTEGER && BigInt(token) <= GREATEST_INTEGER;
  return exact ? token : canonicalFloat(Number(token));
}

/** The shortest digits that read back as `value`, laid out as Rust's serde_json lays them out. */
export function canonicalFloat(value: number): string {
  if (!Number.isFinite(value)) throw new SyntaxError("a number is too large for 64 bits");
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size < 1e-5 || size >= 1e16) return value.toExponential();
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
