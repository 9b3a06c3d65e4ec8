import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";

/** Longer links than this do not survive mail and chat programs. */
const MAX_LINK_CHARACTERS = 60_000;
const MAX_UNPACKED_BYTES = 2_000_000;
const CHECKSUM_BYTES = 4;
const ADLER_MODULUS = 65_521;

/** Packs text for a link's query as `version.payload`. The payload ends in a checksum. */
export async function packForLink(text: string, version: number): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  const packed = await pass(bytes, new CompressionStream("deflate")).catch(() => undefined);
  const payload = btoa(Array.from(packed ?? [], (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (!packed || bytes.length > MAX_UNPACKED_BYTES || payload.length > MAX_LINK_CHARACTERS) {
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
  try {
    if (payload.length > MAX_LINK_CHARACTERS) throw new RangeError("Too long.");
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const unpacked = await pass(bytes, new DecompressionStream("deflate"));
    // Not every engine notices a stream that stops short.
    const checksum = new DataView(bytes.buffer).getUint32(bytes.length - CHECKSUM_BYTES);
    if (checksum !== adler32(unpacked)) throw new RangeError("Cut off.");
    return { text: new TextDecoder().decode(unpacked), version };
  } catch {
    throw new InputError("This link is cut off or damaged. Ask for it again, and copy all of it.");
  }
}

/** The checksum that ends a deflate stream. */
function adler32(bytes: Uint8Array): number {
  let [sum, sumOfSums] = [1, 0];
  for (const byte of bytes) {
    sum = (sum + byte) % ADLER_MODULUS;
    sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
  }
  return ((sumOfSums << 16) | sum) >>> 0;
}

async function pass(
  bytes: Uint8Array<ArrayBuffer>,
  through: GenericTransformStream,
): Promise<Uint8Array> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(through)
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw new RangeError("Too large.");
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
