import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Exercise } from "../../../course/exercise.ts";
import {
  isPlainProgram,
  type Lesson,
  numberedTitle,
  predictionOf,
  type Step,
} from "../../../course/lesson.ts";
import { misconceptionsAfter } from "../../../practice/lesson_practice.ts";
import { LessonMistakes } from "../../prose/lesson_mistakes.tsx";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { linkTo, navigate } from "../../shell/route.ts";
import { TakesKeys, useKeys } from "../../shell/use_keys.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { teacherToolsSlot } from "../../storage/teacher_tools.ts";
import { useScratchPad } from "../workshop/scratch_pad.ts";
import { wayOnFrom } from "./course_order.ts";
import { useNotesWindow } from "./notes_link.ts";
import type { Answering } from "./prediction_view.tsx";
import { usePresenting } from "./presenting.ts";
import { progressSlot } from "../../progress/lesson_progress.ts";
import { answerTo, markSeen, progressIn, saveAnswer } from "./progress.ts";
import { ShareDialog } from "./share_dialog.tsx";
import { StepView } from "./step_view.tsx";
import { exercisesOf, stopsOf } from "./stops.ts";
import { useFitting } from "./use_fitting.ts";

/** A lesson at one of its steps, counted from 1, with the ways to move through it. */
export function LessonView({ lesson, number }: { lesson: Lesson; number: number }): JSX.Element {
  const { slug, steps } = lesson;
  const step: Step | undefined = steps[number - 1];
  const exercise: Exercise | undefined = exercisesOf(slug)[number - 1 - steps.length];
  const workshop = useLoaded(
    () => exercise && import("../workshop/exercises/exercise_view.tsx"),
    exercise === undefined,
  );
  const progress = progressIn(progressSlot.value, lesson);
  const presenter = usePresenting();
  const stops = stopsOf(lesson).map((stop) => ({
    ...stop,
    isDone: stop.isDone && !presenter.isOn,
  }));
  const presenterPad = useScratchPad(presenter.isOn, "presented");
  const [revealedNumber, setRevealedNumber] = useState<number>();
  const [isSharing, setSharing] = useState(false);
  // A presenter's own stored answers must not give the game away to the class.
  const answer = presenter.isOn || !step ? undefined : answerTo(step, progress);
  const answering: Answering = {
    answer,
    needsAnswer: !presenter.isOn,
    isRevealed: !step || !predictionOf(step) ||
      (presenter.isOn ? revealedNumber === number : answer !== undefined),
    reveal: (picked) =>
      presenter.isOn ? setRevealedNumber(number) : saveAnswer(lesson, step!, picked!),
  };
  const wayOn = wayOnFrom(lesson);
  const isLast = number === stops.length;
  const offersPractice = isLast && !presenter.isOn && misconceptionsAfter(slug).length > 0;
  const goTo = (to: number): void => navigate(linkTo(`lessons/${slug}/${to}`));
  // Behind a blank, a click of the clicker only brings the screen back.
  const back = (): void => {
    if (presenter.isBlank) presenter.toggleBlank();
    else if (number > 1) goTo(number - 1);
  };
  const next = (): void => {
    if (presenter.isBlank) presenter.toggleBlank();
    else if (presenter.isOn && !answering.isRevealed) answering.reveal(undefined);
    else if (!isLast) goTo(number + 1);
    else if (wayOn.isLesson) navigate(linkTo(wayOn.route));
  };
  const openNotes = useNotesWindow({
    slug,
    number,
    isRevealed: answering.isRevealed,
    isPresented: presenter.isOn,
    isBlank: presenter.isBlank,
  }, { next, back, blank: presenter.toggleBlank });
  const blank = presenter.isOn ? presenter.toggleBlank : undefined;
  useKeys({
    PageDown: next,
    ArrowRight: next,
    PageUp: back,
    ArrowLeft: back,
    f: presenter.toggle,
    Escape: presenter.isOn ? presenter.stop : undefined,
    b: blank,
    ".": blank,
  });
  const element = useRef<HTMLDivElement>(null);
  useFitting(element, presenter.isOn, step ?? exercise!);
  useLayoutEffect(() => {
    setRevealedNumber(undefined);
    if (step && !presenter.isOn) markSeen(lesson, step);
    scrollTo(0, 0);
  }, [step, exercise]);
  const shown = (
    <div
      ref={element}
      class={exercise
        ? "lesson with-exercise"
        : step.scene
        ? "lesson"
        : isPlainProgram(step)
        ? "lesson with-program"
        : "lesson text-only"}
      inert={presenter.isBlank}
    >
      <header class="lesson-head">
        <h1>
          <a href={linkTo("lessons")}>
            {numberedTitle(lesson)}
          </a>
        </h1>
        {(teacherToolsSlot.value || presenter.isOn) && (
          <>
            <IconButton icon="link" label="Share this step" onClick={() => setSharing(true)} />
            <IconButton
              icon="text"
              label="Teacher's notes, in a second window"
              onClick={openNotes}
            />
            {!presenter.isOn && (
              <IconButton
                icon="print"
                label="Handout"
                onClick={() => navigate(linkTo(`lessons/${slug}/handout`))}
              />
            )}
            <IconButton
              icon="present"
              label="Present"
              shortcut="F"
              pressed={presenter.isOn}
              onClick={presenter.toggle}
            />
          </>
        )}
      </header>
      {step && (
        <StepView
          key={`${slug} ${number} ${presenter.isOn}`}
          {...{ lesson, step, answering, presenterPad }}
        >
          {!presenter.isOn && <LessonMistakes />}
        </StepView>
      )}
      {exercise && workshop && (
        <workshop.ExerciseView
          key={`${exercise.id} ${presenter.isOn}`}
          {...{ exercise, presenterPad }}
        />
      )}
      <nav class="lesson-steps" aria-label="Steps">
        <ol>
          {stops.map(({ title, isDone, isExercise }, at) => (
            <li key={at}>
              <a
                href={linkTo(`lessons/${slug}/${at + 1}`)}
                class={`${isDone ? "done" : ""} ${isExercise ? "exercise-stop" : ""}`}
                title={title}
                aria-label={`${at + 1}. ${title}${isDone ? " (done)" : ""}`}
                aria-current={at + 1 === number ? "step" : undefined}
              >
                {at + 1}
              </a>
            </li>
          ))}
        </ol>
        <button type="button" disabled={number === 1} title="← or Page Up" onClick={back}>
          <Icon name="left" />Back
        </button>
        {offersPractice && (
          <a class="button primary" href={linkTo(`practice/lesson/${slug}`)}>Practise</a>
        )}
        {isLast && (answering.isRevealed || !presenter.isOn)
          ? (
            <a class={`button ${offersPractice ? "" : "primary"}`} href={linkTo(wayOn.route)}>
              {wayOn.label}
              <Icon name="right" />
            </a>
          )
          : (
            <button
              type="button"
              class={answering.isRevealed ? "primary" : ""}
              title="→ or Page Down"
              onClick={next}
            >
              Next<Icon name="right" />
            </button>
          )}
      </nav>
      <p class="unseen" aria-live="polite">
        Step {number} of {stops.length}: {stops[number - 1].title}
      </p>
      {isSharing && (
        <ShareDialog
          lesson={lesson}
          number={number}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
  return (
    <>
      <TakesKeys.Provider value={!presenter.isBlank}>{shown}</TakesKeys.Provider>
      {presenter.isBlank && (
        <button
          type="button"
          class="blank"
          aria-label="Show the screen again"
          onClick={presenter.toggleBlank}
        />
      )}
    </>
  );
}
