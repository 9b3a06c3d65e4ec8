const encoder = new TextEncoder();

function writeLine(stream: Pick<typeof Deno.stdout, "writeSync">, line: string): void {
  let rest = encoder.encode(line + "\n");
  while (rest.length > 0) rest = rest.subarray(stream.writeSync(rest));
}

/** Writes a line to standard output. Unlike `console.log` it throws once nobody is reading. */
export function print(line: string): void {
  writeLine(Deno.stdout, line);
}

/** Writes a line to standard error. */
export function warn(line: string): void {
  writeLine(Deno.stderr, line);
}
