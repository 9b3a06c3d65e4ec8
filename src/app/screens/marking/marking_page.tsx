import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tallyOf } from "../../../marking/gradebook.ts";
import { gradesOf } from "../../../marking/grades/grades.ts";
import { linkTo, useRoute } from "../../shell/route.ts";
import { WorkshopTabs } from "../workshop/tabs.tsx";
import { LackingChecks } from "./cautions.tsx";
import { ClassList } from "./class_list.tsx";
import { DropZone } from "./drop_zone.tsx";
import { GradebookView } from "./gradebook_view.tsx";
import { gradingSlot } from "./grading.ts";
import { MarkTable } from "./mark_table.tsx";
import { markingSlot } from "./marking_pile.ts";
import { markable } from "./page_tasks.ts";
import { ReportView } from "./report_view.tsx";
import { ResemblanceNote } from "./resemblances.tsx";
import { StudentReview } from "./student_review.tsx";
import { useMarking } from "./use_marking.ts";
import { votedClasses } from "./vote_results.tsx";

const VIEWS = {
  list: "Who handed in what",
  marks: "Marks",
  gradebook: "Gradebook",
  report: "What to teach again",
};

/** `heirloom mark` for a teacher with no terminal, and the gradebook. */
export function MarkingPage(): JSX.Element {
  const { query } = useRoute();
  const pile = markingSlot.value;
  const grading = gradingSlot.value;
  const { submissions, strays, progress, marked, problem, markAgain } = useMarking(
    pile,
    grading.corrections,
  );
  const grades = useMemo(
    () => marked && gradesOf(marked.submissions, marked.marks, marked.tasks, grading),
    [marked, grading],
  );
  const hasMarks = marked !== undefined && marked.marks.length > 0;
  const hasNoCode = marked !== undefined && !hasMarks;
  const classes = votedClasses();
  const hasVotes = classes.length > 0;
  const view = Object.keys(VIEWS).find((it) => it === query.get("view")) ??
    (hasNoCode || (hasVotes && pile.drops.length === 0) ? "report" : "list");
  const row = grades?.rows.find(({ submission }) => submission.key === query.get("student"));
  if (row && hasMarks) return <StudentReview row={row} grades={grades!} marked={marked!} />;
  return (
    <div class="page marking">
      <WorkshopTabs current="marking" />
      <DropZone pile={pile} />
      <div class="row">
        {(submissions || hasVotes) && (
          <nav class="workshop-tabs" aria-label="Results">
            {Object.entries(VIEWS).filter(([name]) => submissions || name === "report").map((
              [name, title],
            ) => (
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
          {hasNoCode && "There are predictions or practice here, and no code to mark."}
          {hasMarks && tallyOf(marked.marks)}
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
      {markable.doubts.map((doubt) => <p key={doubt} class="caution">{doubt}</p>)}
      {marked && <LackingChecks tasks={marked.tasks} />}
      {marked?.marks.some(({ isInconclusive }) => isInconclusive) && (
        <p class="caution row">
          <span class="grow">
            The checker could not finish some work, so that work has no grade.
          </span>
          <button type="button" onClick={markAgain}>Mark it again</button>
        </p>
      )}
      {submissions && view === "list" && (
        <>
          {strays && <p class="faint">{strays}</p>}
          <ClassList submissions={submissions} />
          {marked?.resemblances.map((it, at) => <ResemblanceNote key={at} resemblance={it} />)}
        </>
      )}
      {marked && view === "marks" && <MarkTable marks={marked.marks} />}
      {grades && view === "gradebook" && <GradebookView grades={grades} />}
      {view === "report" && <ReportView {...{ marked, classes }} />}
    </div>
  );
}
