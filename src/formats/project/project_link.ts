import * as v from "valibot";
import { InputError } from "../../core/input_error.ts";
import { packForLink, unpackFromLink } from "../links.ts";
import type { Project } from "./files.ts";
import { MAX_NAME_CHARACTERS, requireSound } from "./limits.ts";
import { PACKED_FILES, packFiles, unpackFiles } from "./packed.ts";

const VERSION = 1;
const LINKED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.string(), files: PACKED_FILES }),
);

/** A project as a link carries it. Every file travels, so give it only what `gameIn` gives. */
export function packProject({ name, files }: Project): Promise<string> {
  return packForLink(JSON.stringify({ name, files: packFiles(files) }), VERSION);
}

export async function unpackProject(packed: string): Promise<Project> {
  const reading = v.safeParse(LINKED, (await unpackFromLink(packed, VERSION)).text);
  if (!reading.success) throw new InputError("This link does not hold a project.");
  const files = unpackFiles(reading.output.files);
  requireSound(files);
  return { name: reading.output.name.slice(0, MAX_NAME_CHARACTERS), files };
}
