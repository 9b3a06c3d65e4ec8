import { InputError } from "../../../core/input_error.ts";
import type { Assignment } from "../../../course/assignment.ts";
import { MAX_SUBMISSION_BYTES, writeHandIn } from "../../../formats/hand_in.ts";
import { bytesIn } from "../../../formats/project/files.ts";
import { packFiles } from "../../../formats/project/packed.ts";
import type { Work } from "../../live/student/work_on_show.ts";
import type { StoredProject } from "../projects/store/stored_project.ts";

/** An assignment's project, as it is at the moment when it is handed in. */
export function workOn({ id, title }: Assignment, project: StoredProject): Work {
  return {
    task: id,
    title: `your project for “${title}”`,
    textFor(student): string {
      const text = writeHandIn(student, {}, { projects: { [id]: packFiles(project.files) } });
      if (bytesIn(text).length <= MAX_SUBMISSION_BYTES) return text;
      throw new InputError(
        "This project is too large for a hand-in file. Download its zip, and hand that in.",
      );
    },
  };
}
