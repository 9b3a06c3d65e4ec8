import { InputError } from "../../core/input_error.ts";
import { requireReadableSize } from "../../formats/lines.ts";

/** A file that is not there, or that cannot be opened. */
export class UnreadableFile extends InputError {
  override name = "UnreadableFile";
}

/** The bytes of a file or a pipe. It stops reading as soon as there are too many. */
export async function readFile(path: string): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const file = await Deno.open(path);
    for await (const chunk of file.readable) {
      requireReadableSize(size += chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new UnreadableFile(`Cannot read "${path}": ${causeOf(error)}.`);
  }
  return new Blob(chunks).bytes();
}

function causeOf(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) {
    return `there is no such file, seen from ${Deno.cwd()}`;
  }
  if (error instanceof Deno.errors.IsADirectory) return "it is a folder";
  return error instanceof Error ? error.message : String(error);
}
