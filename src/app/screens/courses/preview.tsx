import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Assignment } from "../../../course/assignment.ts";
import type { Exercise } from "../../../course/exercise.ts";
import { type Lesson, predictionOf, type Step } from "../../../course/lesson.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { StepView } from "../lessons/step_view.tsx";
import type { Answering } from "../lessons/use_answering.ts";
import { ExerciseView } from "../workshop/exercises/exercise_view.tsx";
import { ScratchPad } from "../workshop/scratch_pad.ts";
import { type FileCheck, stepAt } from "./checking.ts";

const keys = new WeakMap<object, number>();
let keysMade = 0;

/** The open file as the class will see it. Of a lesson, it is the step that the cursor is in. */
export function Preview({ check, line }: { check: FileCheck; line: number }): JSX.Element {
  const { lesson, steps, exercise, assignment } = check;
  const step = lesson && steps[stepAt(line, lesson)];
  if (step) return <StepPreview key={keyOf(step)} lesson={lesson} step={step} />;
  if (exercise) return <ExercisePreview key={keyOf(exercise)} exercise={exercise} />;
  if (assignment) return <AssignmentPreview assignment={assignment} />;
  return (
    <p class="faint project-waiting">This step will show once it is checked and has no mistake.</p>
  );
}

/** Each new version starts afresh. */
function keyOf(version: object): number {
  if (!keys.has(version)) keys.set(version, ++keysMade);
  return keys.get(version)!;
}

function StepPreview({ lesson, step }: { lesson: Lesson; step: Step }): JSX.Element {
  const [answer, setAnswer] = useState<string>();
  const presenterPad = useMemo(() => new ScratchPad(), []);
  const answering: Answering = {
    isRevealed: answer !== undefined || predictionOf(step) === undefined,
    answer,
    give: setAnswer,
  };
  return (
    <div class="lesson">
      <StepView {...{ lesson, step, answering, presenterPad }}>
        {step.notesHtml && (
          <div class="handout-note">
            <b>For the teacher</b>
            <RichText html={step.notesHtml} />
          </div>
        )}
      </StepView>
    </div>
  );
}

function ExercisePreview({ exercise }: { exercise: Exercise }): JSX.Element {
  const presenterPad = useMemo(() => new ScratchPad(), []);
  return (
    <div class="lesson with-exercise">
      <ExerciseView {...{ exercise, presenterPad }} />
    </div>
  );
}

function AssignmentPreview(
  { assignment: { title, summaryHtml, stages } }: { assignment: Assignment },
): JSX.Element {
  return (
    <article class="lesson-text">
      <h2>{title}</h2>
      <RichText html={summaryHtml} />
      {stages.map(({ title, html, named, own }, at) => (
        <section key={at} class="card stack">
          <h3>{at + 1}. {title}</h3>
          <RichText html={html} />
          <ul>
            {[...named, ...own?.checks ?? []].map(({ title }, at) => <li key={at}>{title}</li>)}
          </ul>
        </section>
      ))}
    </article>
  );
}
