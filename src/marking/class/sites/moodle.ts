import type { Label } from "./site.ts";

/** `Ann Lee_101_assignsubmission_file_`, as a folder or at the start of a file's name. */
const LABEL = /^(.*?)_(\d+)_assignsubmission_(?:(?=(onlinetext)\.html$)|([a-z]+)_?)/;

export function moodleLabel(name: string): Label | undefined {
  const [whole, student, id, page, plugin] = LABEL.exec(name) ?? [];
  if (whole === undefined) return undefined;
  return {
    site: "Moodle",
    student,
    id,
    isTyped: (page ?? plugin) === "onlinetext",
    length: whole.length,
  };
}
