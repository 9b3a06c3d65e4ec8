import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Lesson, predictionOf, type Step } from "../../../course/lesson.ts";
import { live } from "../../live/session.ts";
import { isTaughtNow } from "../../live/student/class_vote.ts";
import { clockText } from "../../shell/clock_text.ts";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { useNow } from "../../shell/use_now.ts";
import { wayOnFrom } from "./course_order.ts";
import { cue, useFirstWindow } from "./notes_link.ts";
import { labelOf } from "./prediction_view.tsx";
import { clickerKeys } from "./presenting.ts";
import { stopsOf } from "./stops.ts";
import { WithheldPage } from "./withheld_page.tsx";
import { RichText } from "../../prose/rich_text.tsx";

const SECOND = 1_000;

/** The teacher's window: notes, answers, the next step and a timer, in step with the first window. */
export function NotesView(
  { lesson: opened, number: asked }: { lesson: Lesson; number: number },
): JSX.Element {
  const { place, isClosed } = useFirstWindow();
  const isFollowing = place !== undefined && !isClosed;
  const isBlank = isFollowing && place.isBlank;
  const lesson = LESSONS.find(({ slug }) => slug === place?.slug) ?? opened;
  const number = place?.number ?? asked;
  const [step, next] = [lesson.steps[number - 1], lesson.steps[number]];
  const stops = stopsOf(lesson);
  const practiceAnswer = isFollowing ? place.practiceAnswer : undefined;
  const isAsking = practiceAnswer !== undefined;
  const [here, ahead] = [stops[number - 1], stops[number]];
  const [forward, back] = [() => cue("next"), () => cue("back")];
  const rooms = useLoaded(() => live.teacher && import("../../live/teacher/room_view.tsx"), "room");
  useKeys({
    ...clickerKeys(forward, back),
    b: () => cue("blank"),
    ".": () => cue("blank"),
  });
  // The notes follow the first window, so this may not be the lesson that the address names.
  if (isTaughtNow(lesson.slug)) return <WithheldPage slug={lesson.slug} />;
  return (
    <div class="page teacher-notes">
      <header class="row">
        <h1 class="grow">{lesson.title}</h1>
        <Timer />
        <button
          type="button"
          title="B"
          aria-pressed={isBlank}
          disabled={!isFollowing || !place.isPresented}
          onClick={() => cue("blank")}
        >
          Blank
        </button>
        <button type="button" disabled={!isFollowing} onClick={back}>
          <Icon name="left" />Back
        </button>
        <button type="button" class="primary" disabled={!isFollowing} onClick={forward}>
          Next<Icon name="right" />
        </button>
      </header>
      <div class="notes-state" role="status">
        {isBlank && <p class="caution">The screen is blank. B or Next brings it back as it was.</p>}
        {isClosed && (
          <p class="warning">
            The lesson is closed, so these notes no longer follow it. Go back to the lesson, or open
            them again from it.
          </p>
        )}
      </div>
      <div class="notes-columns">
        <div class="stack">
          {isAsking && (
            <section class="card stack notes-now">
              <h2>A practice question</h2>
              <p>
                <RevealedTag isRevealed={place!.isRevealed} /> The answer is:
              </p>
              <pre class="practice-text">{practiceAnswer}</pre>
            </section>
          )}
          {here && !isAsking && (
            <section class="card stack notes-now">
              <h2>Step {number} of {stops.length}: {here.title}</h2>
              {step && <RichText html={step.notesHtml} />}
              {step && <Answers step={step} isRevealed={place?.isRevealed === true} />}
            </section>
          )}
          <section class="card stack notes-next" hidden={isAsking}>
            <h2>
              {ahead
                ? `Next: ${ahead.title}`
                : wayOnFrom(lesson).isLesson
                ? "That is the last step. Next goes on to the next lesson."
                : "That is the last step."}
            </h2>
            <RichText html={next?.blocks.find((block) => block.type === "prose")?.html ?? ""} />
          </section>
          {lesson.notesHtml && (
            <section class="card stack">
              <h2>For the whole lesson</h2>
              <RichText html={lesson.notesHtml} />
            </section>
          )}
        </div>
        {rooms && (
          <div class="stack">
            <rooms.PollSoFar link={live.teacher!} />
            <rooms.RoomView link={live.teacher!} />
          </div>
        )}
      </div>
    </div>
  );
}

function Answers({ step, isRevealed }: { step: Step; isRevealed: boolean }): JSX.Element | null {
  const prediction = predictionOf(step);
  if (prediction === undefined) return null;
  return (
    <div class="prediction">
      <p class="question">
        <RevealedTag isRevealed={isRevealed} /> <RichText inline html={prediction.questionHtml} />
      </p>
      {prediction.options.map(({ html, whyHtml, isRight }, at) => (
        <div key={at} class={`option ${isRight ? "right" : "wrong"}`}>
          <b>
            {labelOf(prediction, at)} {isRight ? "✓" : "✗"} <RichText inline html={html} />
          </b>
          <p>
            <RichText inline html={whyHtml} />
          </p>
        </div>
      ))}
    </div>
  );
}

function RevealedTag({ isRevealed }: { isRevealed: boolean }): JSX.Element {
  return <span class="tag">{isRevealed ? "Revealed" : "Hidden from the class"}</span>;
}

function Timer(): JSX.Element {
  const [start, setStart] = useState(Date.now);
  const now = useNow();
  const seconds = Math.max(0, (now - start) / SECOND);
  return (
    <>
      <span class="notes-timer" role="timer">{clockText(seconds)}</span>
      <IconButton icon="restart" label="Restart the timer" onClick={() => setStart(Date.now())} />
    </>
  );
}
