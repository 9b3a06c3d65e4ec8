import { EXERCISES } from "built:exercises";
import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import type { Exercise } from "../../../course/exercise.ts";
import { handInFileName, MAX_NAME_CHARACTERS, writeHandIn } from "../../../formats/hand_in.ts";
import { numberedTitle } from "../../../course/lesson.ts";
import { LessonMistakes } from "../../prose/lesson_mistakes.tsx";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { linkTo } from "../../shell/route.ts";
import { useSlot } from "../../storage/slot.ts";
import { draftFor } from "../draft.ts";
import { WorkshopTabs } from "../tabs.tsx";
import { attemptAt, attemptsSlot } from "./attempts.ts";

/** Every exercise by its lesson, and the way to hand them in. */
export function ExerciseList(): JSX.Element {
  const slugs = [...new Set(EXERCISES.map(({ lesson }) => lesson))];
  return (
    <div class="page">
      <WorkshopTabs current="exercises" />
      <LessonMistakes />
      <HandIn />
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
  const { hasPassed } = attemptAt(exercise.id, useSlot(attemptsSlot));
  return (
    <p class="row">
      <a class="grow" href={linkTo(`workshop/exercises/${exercise.id}`)}>{exercise.title}</a>
      {hasPassed
        ? (
          <span class="tag solved">
            <Icon name="check" />solved
          </span>
        )
        : draftFor(exercise).isTouched && <span class="tag">begun</span>}
    </p>
  );
}

function HandIn(): JSX.Element {
  const begun = EXERCISES.filter((exercise) => draftFor(exercise).isTouched);
  const handIn = (event: SubmitEvent): void => {
    event.preventDefault();
    const student = String(new FormData(event.currentTarget as HTMLFormElement).get("name")).trim();
    const work = Object.fromEntries(begun.map((it) => [it.id, draftFor(it).source]));
    download(handInFileName(student), writeHandIn(student, work), "application/json");
  };
  return (
    <form class="card row hand-in" onSubmit={handIn}>
      <div class="grow">
        <h2>Hand in</h2>
        <p class="faint">
          One file for your teacher, with your code for every exercise that you have begun:{" "}
          {begun.length} so far.
        </p>
      </div>
      <label class="row">
        Your name
        <input
          name="name"
          required
          pattern=".*[\p{L}\p{N}].*"
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="name"
        />
      </label>
      <button type="submit" class="primary" disabled={begun.length === 0}>
        <Icon name="download" />Download my hand-in
      </button>
    </form>
  );
}
