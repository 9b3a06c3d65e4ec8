import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Piece } from "../../../marking/class/piece.ts";
import { answerIn } from "../../../marking/class/submission.ts";
import { titleOf } from "../../../marking/gradebook.ts";
import type { Grade, Grades } from "../../../marking/grades/grades.ts";
import type { MarkedCheck, Task } from "../../../marking/task.ts";
import { linkTo } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { ResultList } from "../workshop/exercises/check_list.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { AttachmentView } from "./attachment_view.tsx";
import { confirmScores, judge } from "./grading.ts";
import { PointsField } from "./points_field.tsx";
import { ResemblanceNote } from "./resemblances.tsx";
import type { MarkedClass } from "./use_marking.ts";

interface StudentReviewProps {
  readonly row: Grade;
  readonly grades: Grades;
  readonly marked: MarkedClass;
}

/** One student's rubric and checks, beside their code and what comes of it. */
export function StudentReview({ row, grades, marked }: StudentReviewProps): JSX.Element {
  const { submission, marks, judgements, total, isHeld, ungraded } = row;
  const { tasks, resemblances } = marked;
  const attachments = submission.pieces.filter(({ kind }) => kind === "attachment");
  const [opened, setOpened] = useState<Piece>();
  const attachment = attachments.find((it) => it === opened);
  const [shown, setShown] = useState(0);
  const views = useLoaded(() => import("./answer_view.tsx"), 0);
  const { key } = submission;
  const answer = answerIn(submission, tasks[shown].id, tasks.length === 1);
  const { problem, checks } = marks[shown];
  const neighbour = (label: string, other?: Grade): JSX.Element | undefined =>
    other && (
      <a class="button" href={linkTo("workshop/marking", { student: other.submission.key })}>
        {label}
      </a>
    );
  const place = grades.rows.indexOf(row);
  return (
    <div class="review">
      <header class="row">
        <a class="button" href={linkTo("workshop/marking", { view: "gradebook" })}>Gradebook</a>
        <h1 class="grow">
          {submission.student} <span class="faint">{submission.id}</span>
        </h1>
        <b role="status">{ungraded ? "No grade" : `Total: ${total} of ${grades.outOf} points`}</b>
        {neighbour("Previous", grades.rows[place - 1])}
        {neighbour("Next student", grades.rows[place + 1])}
      </header>
      <section class="stack review-marks" tabIndex={0} aria-label="Rubric and checks">
        {submission.notes?.map((note) => <p key={note} class="caution">{note}</p>)}
        {isHeld && (
          <div class="warning stack">
            These scores were given to an earlier attempt, and are held back.
            <button type="button" onClick={() => confirmScores(submission)}>Keep the scores</button>
          </div>
        )}
        {resemblances.filter((it) => it.submission === submission)
          .map((it) => <ResemblanceNote key={it.words} resemblance={it} />)}
        {attachments.length > 0 && (
          <select
            aria-label="Beside the rubric"
            value={attachment ? attachments.indexOf(attachment) : -1}
            onChange={(event) => setOpened(attachments[Number(event.currentTarget.value)])}
          >
            <option value={-1}>Show their code</option>
            {attachments.map(({ path }, at) => <option key={at} value={at}>Show {path}</option>)}
          </select>
        )}
        {grades.rubric.length === 0 && (
          <p class="faint">To score and comment, add a rubric line in the gradebook.</p>
        )}
        {grades.rubric.map(({ id, title, outOf }, at) => (
          <div key={`${key} ${id}`} class="card stack">
            <div class="row">
              <b class="grow">{title}</b>
              <PointsField
                label={`Score for ${title}`}
                value={judgements[at].score}
                most={outOf}
                onChange={(score) =>
                  judge(submission, id, { score })}
              />
              of {outOf}
            </div>
            <textarea
              aria-label={`Comment on ${title}`}
              placeholder="A comment for the student"
              value={judgements[at].comment ?? ""}
              onInput={(event) =>
                judge(submission, id, { comment: event.currentTarget.value })}
            />
          </div>
        ))}
        <select
          aria-label="Work shown"
          value={shown}
          onChange={(event) => setShown(Number(event.currentTarget.value))}
        >
          {tasks.map(({ id, title }, at) => (
            <option key={id} value={at}>
              {title}: {marks[at].score ?? "–"} of {marks[at].outOf}
            </option>
          ))}
        </select>
        <div class="checks">
          {problem
            ? (
              <p class="warning">
                <MarkedWords text={problem} />
              </p>
            )
            : <ChecksByStage task={tasks[shown]} checks={checks} />}
        </div>
      </section>
      {attachment && <AttachmentView piece={attachment} />}
      {!attachment && views && answer !== undefined && (
        <views.AnswerView
          key={`${key} ${shown}`}
          answer={answer}
          taskId={tasks[shown].id}
        />
      )}
    </div>
  );
}

function ChecksByStage(
  { task, checks }: { task: Task; checks: readonly MarkedCheck[] },
): JSX.Element {
  return (
    <>
      {[...Map.groupBy(checks, ({ stage }) => stage)].map(([stage, results]) => (
        <div key={stage}>
          {stage && <h2>{stage}. {task.stageTitles?.[stage - 1]}</h2>}
          <ResultList checks={results.map((it) => ({ title: titleOf(it) }))} results={results} />
        </div>
      ))}
    </>
  );
}
