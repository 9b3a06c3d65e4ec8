import { EXERCISES } from "built:exercises";
import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { workshopCode } from "../../../../compiler/code.ts";
import type { Exercise } from "../../../../course/exercise.ts";
import { numberedTitle } from "../../../../course/lesson.ts";
import { LessonMistakes } from "../../../prose/lesson_mistakes.tsx";
import { complain } from "../../../shell/notices.tsx";
import { linkTo } from "../../../shell/route.ts";
import { RiskNote } from "../../../storage/risk_note.tsx";
import { WorkshopTabs } from "../tabs.tsx";
import { HandInForm } from "./hand_in_form.tsx";
import { fileVerdict, uncheckedCodeOf } from "./standing.ts";
import { StandingTag } from "./standing_tag.tsx";

/** Every exercise by its lesson, and the way to hand them in. */
export function ExerciseList(): JSX.Element {
  useChecking();
  const slugs = [...new Set(EXERCISES.map(({ lesson }) => lesson))];
  return (
    <div class="page">
      <WorkshopTabs current="exercises" />
      <LessonMistakes />
      <HandInForm />
      <RiskNote />
      <div class="exercise-groups">
        {slugs.map((slug) => (
          <section key={slug} class="card stack">
            <h2>{headingOf(slug)}</h2>
            {EXERCISES.filter(({ lesson }) => lesson === slug)
              .map((exercise) => <ExerciseLine key={exercise.id} exercise={exercise} />)}
          </section>
        ))}
      </div>
    </div>
  );
}

function headingOf(slug: string | undefined): string {
  const lesson = LESSONS.find((it) => it.slug === slug);
  if (lesson === undefined) return slug ?? "From your teacher";
  return numberedTitle(lesson);
}

function ExerciseLine({ exercise }: { exercise: Exercise }): JSX.Element {
  return (
    <p class="row" data-exercise={exercise.id}>
      <a class="grow" href={linkTo(`workshop/exercises/${exercise.id}`)}>{exercise.title}</a>
      <StandingTag exercise={exercise} />
    </p>
  );
}

/** Checks, one by one, code that was imported or never run, so that the list agrees with the marks. */
function useChecking(): void {
  const exercise = EXERCISES.find((each) => uncheckedCodeOf(each) !== undefined);
  const source = exercise && uncheckedCodeOf(exercise);
  useEffect(() => {
    if (exercise === undefined) return;
    const verdict = import("./page_marker.ts").then(({ marker }) =>
      marker.mark(exercise, workshopCode(source!))
    );
    fileVerdict(exercise, source!, verdict).catch(complain);
  }, [exercise, source]);
}
