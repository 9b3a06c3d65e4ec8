import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Exercise } from "../../../course/exercise.ts";
import { isPlainProgram, type Lesson, numberedTitle, type Step } from "../../../course/lesson.ts";
import { misconceptionsAfter } from "../../../practice/lesson_practice.ts";
import { live } from "../../live/session.ts";
import { LessonMistakes } from "../../prose/lesson_mistakes.tsx";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { linkTo, navigate } from "../../shell/route.ts";
import { TakesKeys, useKeys } from "../../shell/use_keys.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { teacherToolsSlot } from "../../storage/teacher_tools.ts";
import { useScratchPad } from "../workshop/scratch_pad.ts";
import { BlankScreen } from "./blank_screen.tsx";
import { wayOnFrom } from "./course_order.ts";
import { useNotesWindow } from "./notes_link.ts";
import { clickerKeys, presenterKeys, usePresenting } from "./presenting.ts";
import { markSeen } from "./progress.ts";
import { ShareDialog } from "./share_dialog.tsx";
import { StepView } from "./step_view.tsx";
import { exercisesOf, stopsOf } from "./stops.ts";
import { useAnswering } from "./use_answering.ts";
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
  const presenter = usePresenting();
  const stops = stopsOf(lesson).map((stop) => ({
    ...stop,
    isDone: stop.isDone && !presenter.isOn,
  }));
  const presenterPad = useScratchPad(presenter.isOn, "presented");
  const [isSharing, setSharing] = useState(false);
  const answering = useAnswering(lesson, number, presenter.isOn);
  const wayOn = wayOnFrom(lesson);
  const isLast = number === stops.length;
  const offersPractice = isLast && !presenter.isOn && misconceptionsAfter(slug).length > 0;
  const goTo = (to: number): void => navigate(linkTo(`lessons/${slug}/${to}`));
  // Behind a blank, a click of the clicker only brings the screen back.
  const back = (): void => {
    if (presenter.isBlank) presenter.toggleBlank();
    else if (answering.polling?.canGoBack) answering.polling.goBack();
    else if (number > 1) goTo(number - 1);
  };
  const next = (): void => {
    if (presenter.isBlank) presenter.toggleBlank();
    else if (answering.polling && !answering.isRevealed) answering.polling.advance();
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
  useKeys({ ...clickerKeys(next, back), ...presenterKeys(presenter) });
  const element = useRef<HTMLDivElement>(null);
  useFitting(element, presenter.isOn, step ?? exercise!);
  useLayoutEffect(() => {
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
            <IconButton
              icon="link"
              label={live.teacher ? "How to join the class" : "Share this step"}
              onClick={() => setSharing(true)}
            />
            <IconButton
              icon="text"
              label="Teacher's notes, in a second window"
              onClick={openNotes}
            />
            {live.teacher && (
              <IconButton
                icon="dice"
                label="Ask a practice question"
                onClick={() => navigate(linkTo("class/question"))}
              />
            )}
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
        <button
          type="button"
          disabled={number === 1 && !answering.polling?.canGoBack}
          title="← or Page Up"
          onClick={back}
        >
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
      <BlankScreen presenter={presenter} />
    </>
  );
}
