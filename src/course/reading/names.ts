import type { ActorName } from "../lesson.ts";

/** The pattern of an `ActorName`, for use inside larger patterns. */
export const ACTOR_PATTERN = String.raw`[A-Z]\w*(?: ?#\d+)?`;

/** The name of a Markdown file, without its folders and its `.md`. */
export function stemOf(file: string): string {
  return file.split(/[\\/]/).at(-1)!.replace(/\.md$/i, "");
}

/** Reads `Red` or `Red#4`. */
export function readActorName(text: string): ActorName | undefined {
  if (!new RegExp(`^${ACTOR_PATTERN}$`).test(text.trim())) return undefined;
  const [kind, id] = text.split("#").map((part) => part.trim());
  return id === undefined ? { kind } : { kind, id: Number(id) };
}

/** A lesson's address: its file's name in small letters of any script, digits and hyphens. */
export function slugOf(file: string): string {
  return stemOf(file).normalize("NFC").toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
}

/** The address that version 1.0 gave it, with a hyphen for any letter outside a to z. */
export function formerSlugOf(file: string): string {
  return stemOf(file).toLowerCase().replace(/[^a-z0-9]+/g, "-");
}
