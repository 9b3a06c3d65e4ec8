import type { HandedFile } from "../entries.ts";

export type SiteName = "Moodle" | "Canvas";

/** What a course site says in the name of an entry at the top of its download. */
export interface Label extends Pick<HandedFile, "upload" | "isTyped"> {
  readonly site: SiteName;
  /** The name of a student, or of a group. */
  readonly student: string;
  readonly id: string;
  readonly isLate?: boolean;
  /** How many characters the site wrote. The student chose the rest, which says nothing. */
  readonly length: number;
}
