import type { Project } from "./files.ts";
import { textIn } from "./texts.ts";

export const README = "README.md";

/** What a player reads before they press Play. */
export interface Blurb {
  readonly title: string;
  readonly instructions: string;
}

/** A first heading, if the file opens with one, and then all up to the next heading. */
const OPENING = /^\s*(?:# +(.*)\n?)?((?:(?!#+ ).*(?:\n|$))*)/;

/** The title and instructions are the opening of the README. Its later sections stay private. */
export function blurbOf(project: Project): Blurb {
  const [, title = "", instructions] = OPENING.exec(readmeOf(project))!;
  return { title: title.trim() || project.name, instructions: instructions.trim() };
}

/** The project's README with another opening. */
export function readmeWith(project: Project, { title, instructions }: Blurb): string {
  const rest = readmeOf(project).replace(OPENING, "");
  // A line that looked like a heading would end the instructions early.
  const plain = instructions.trim().replace(/^#+ +/gm, "");
  return [`# ${title.trim()}`, plain, rest.trim()].filter(Boolean).join("\n\n") + "\n";
}

function readmeOf({ files }: Project): string {
  return textIn(files[README] ?? "");
}
