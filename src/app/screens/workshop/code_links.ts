import { InputError } from "../../../core/input_error.ts";
import { MAX_SOURCE_CHARACTERS, TOO_LONG } from "../../../compiler/advice/diagnostic.ts";
import { packForLink, unpackFromLink } from "../../../formats/links.ts";

const LINK_VERSION = 1;

export async function packCode(source: string): Promise<string> {
  return await packForLink(withinLimit(source), LINK_VERSION);
}

export async function unpackCode(packed: string): Promise<string> {
  const { text } = await unpackFromLink(packed, LINK_VERSION);
  return withinLimit(text.replace(/\r\n?/g, "\n"));
}

function withinLimit(source: string): string {
  if (source.length > MAX_SOURCE_CHARACTERS) throw new InputError(TOO_LONG);
  return source;
}
