import { fromUint8Array, toUint8Array } from "js-base64";
import type { Inflate } from "pako";
import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";

/** Longer links than this do not survive mail and chat programs. */
const MAX_LINK_CHARACTERS = 60_000;
const MAX_UNPACKED_BYTES = 2_000_000;
const URL_SAFE = true;

/** Packs text for a link's query as `version.payload`. The payload ends in a checksum. */
export async function packForLink(text: string, version: number): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  const payload = fromUint8Array(
    new Uint8Array(await new Response(packed).arrayBuffer()),
    URL_SAFE,
  );
  if (bytes.length > MAX_UNPACKED_BYTES || payload.length > MAX_LINK_CHARACTERS) {
    const limit = withCommas(MAX_LINK_CHARACTERS);
    throw new InputError(`That is too much for a link of ${limit} characters. Share it as a file.`);
  }
  return `${version}.${payload}`;
}

/** The reverse of `packForLink`. Throws an `InputError` for a link that is cut off or too new. */
export async function unpackFromLink(
  packed: string,
  newestVersion: number,
): Promise<{ text: string; version: number }> {
  const [, digits, payload] = /^(\d+)\.([\w-]+)$/.exec(packed) ?? [];
  const version = Number(digits);
  if (version > newestVersion) {
    throw new InputError("This link was made by a newer Heirloom, and needs that to open it.");
  }
  // Loaded only now, so that a first world does not wait for it.
  const { Inflate } = await import("pako");
  try {
    if (payload.length > MAX_LINK_CHARACTERS) throw new RangeError("Too long.");
    return { text: await inflated(toUint8Array(payload), new Inflate()), version };
  } catch {
    throw new InputError("This link is cut off or damaged. Ask for it again, and copy all of it.");
  }
}

/** Unlike `DecompressionStream` in some engines, this library notices a stream that stops short. */
function inflated(bytes: Uint8Array, inflator: Inflate): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  inflator.onData = (chunk: Uint8Array): void => {
    if ((size += chunk.length) > MAX_UNPACKED_BYTES) throw new RangeError("Too large.");
    chunks.push(chunk);
  };
  inflator.push(bytes, true);
  if (!inflator.ended || inflator.err) throw new RangeError("Cut off.");
  return new Blob(chunks as BlobPart[]).text();
}
