import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { keyOf } from "../../../marking/class/submission.ts";
import { gradesOf } from "../../../marking/grades/grades.ts";
import { linkTo, useRoute } from "../../shell/route.ts";
import { WorkshopTabs } from "../workshop/tabs.tsx";
import { LackingChecks } from "./cautions.tsx";
import { DropZone } from "./drop_zone.tsx";
import { GradebookView } from "./gradebook_view.tsx";
import { gradingSlot } from "./grading.ts";
import { MarkTable } from "./mark_table.tsx";
import { markingSlot } from "./marking_pile.ts";
import { ReportView } from "./report_view.tsx";
import { StudentReview } from "./student_review.tsx";
import { useMarking } from "./use_marking.ts";

const VIEWS = { marks: "Marks", gradebook: "Gradebook", report: "What to teach again" };

/** `heirloom mark` for a teacher with no terminal, and the gradebook. */
export function MarkingPage(): JSX.Element {
  const { query } = useRoute();
  const pile = markingSlot.value;
  const grading = gradingSlot.value;
  const { progress, marked, problem } = useMarking(pile);
  const grades = useMemo(
    () => marked && gradesOf(marked.submissions, marked.marks, marked.tasks, grading),
    [marked, grading],
  );
  const hasMarks = marked !== undefined && marked.marks.length > 0;
  const view = hasMarks
    ? Object.keys(VIEWS).find((it) => it === query.get("view")) ?? "marks"
    : "report";
  const row = grades?.rows.find(({ submission }) => keyOf(submission) === query.get("student"));
  if (row && hasMarks) return <StudentReview row={row} grades={grades!} tasks={marked!.tasks} />;
  return (
    <div class="page marking">
      <WorkshopTabs current="marking" />
      <DropZone pile={pile} />
      <div class="row">
        {hasMarks && (
          <nav class="workshop-tabs" aria-label="Results">
            {Object.entries(VIEWS).map(([name, title]) => (
              <a
                key={name}
                href={linkTo("workshop/marking", { view: name })}
                aria-current={name === view ? "page" : undefined}
              >
                {title}
              </a>
            ))}
          </nav>
        )}
        <p class="grow tally" role="status">
          {marked && !hasMarks && "There are predictions here, and no code to mark."}
          {hasMarks &&
            `${
              marked.marks.filter(({ passed }) => passed).length
            } of ${marked.marks.length} right.`}
          {progress && (
            <progress
              value={progress[0]}
              max={progress[1]}
              aria-label="Marked so far"
            />
          )}
        </p>
      </div>
      {problem && <p class="warning" role="alert">{problem}</p>}
      {marked && <LackingChecks tasks={marked.tasks} />}
      {marked && view === "marks" && <MarkTable marks={marked.marks} />}
      {grades && view === "gradebook" && <GradebookView grades={grades} />}
      {marked && view === "report" && <ReportView marked={marked} />}
    </div>
  );
}
