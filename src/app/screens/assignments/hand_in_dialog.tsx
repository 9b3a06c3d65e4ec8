import type { JSX } from "preact";
import type { Assignment } from "../../../course/assignment.ts";
import { handInFileName } from "../../../formats/hand_in.ts";
import type { AssignmentTask } from "../../../marking/assignment_task.ts";
import type { StoredProject } from "../projects/store/stored_project.ts";
import { HandInButton } from "../../live/student/hand_in_button.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { complain } from "../../shell/notices.tsx";
import { useLoaded } from "../../shell/use_loaded.ts";
import { NameField } from "../workshop/exercises/name_field.tsx";
import { studentSlot } from "../workshop/exercises/standing.ts";
import { workOn } from "./project_work.ts";

interface HandInDialogProps {
  readonly assignment: Assignment;
  readonly project: StoredProject;
  readonly task: AssignmentTask;
  readonly onClose: () => void;
}

/** Marks the project as it stands, just as the teacher will, and makes the file. */
export function HandInDialog(
  { assignment, project, task, onClose }: HandInDialogProps,
): JSX.Element {
  const { files } = project;
  const verdict = useLoaded(() => task.mark(files), files);
  const handIn = (event: SubmitEvent): void => {
    event.preventDefault();
    const student = studentSlot.value.trim();
    try {
      const text = workOn(assignment, project).textFor(student);
      download(handInFileName(`${student} ${assignment.id}`), text, "application/json");
    } catch (error) {
      complain(error as Error);
    }
  };
  return (
    <Dialog title="What you will hand in" onClose={onClose}>
      <form class="stack" onSubmit={handIn}>
        <p>These files, as they are now: {Object.keys(files).sort().join(", ")}.</p>
        <div role="status">
          {verdict === undefined && <p>Checking every stage…</p>}
          {verdict?.problem && (
            <p class="warning">
              <MarkedWords text={verdict.problem} />
            </p>
          )}
          {verdict && !verdict.problem && (
            <ol>
              {assignment.stages.map(({ title }, at) => {
                const checks = verdict.checks.filter(({ stage }) => stage === at + 1);
                const score = `${
                  checks.filter(({ passed }) => passed).length
                } of ${checks.length} checks pass`;
                return (
                  <li key={at}>
                    {title}: <b>{checks.length > 0 ? score : "no checks"}</b>
                  </li>
                );
              })}
            </ol>
          )}
        </div>
        {assignment.rubric.length > 0 && (
          <p class="faint">
            Your teacher scores: {assignment.rubric.map(({ title }) => title).join("; ")}.
          </p>
        )}
        <div class="row">
          <NameField />
          <button type="submit" class="primary">
            <Icon name="download" />Download my hand-in
          </button>
          <HandInButton label="Hand in to my teacher now" onPress={onClose} />
        </div>
      </form>
    </Dialog>
  );
}
