/** A value as one line of JSON. The two separators that JSON leaves alone would end the line. */
export function asLine(value: unknown): string {
  return JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
