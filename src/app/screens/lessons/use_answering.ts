import { useEffect } from "preact/hooks";
import { type Lesson, numberedTitle, predictionOf, type Step } from "../../../course/lesson.ts";
import type { Polling } from "../../../live/votes/polling.ts";
import { PredictionBallot } from "../../../live/votes/prediction_ballot.ts";
import { type ClassVote, classVoteAt, lastVoteIn } from "../../live/student/class_vote.ts";
import { useLeading } from "../../live/teacher/use_leading.ts";
import { progressSlot } from "../../progress/lesson_progress.ts";
import { answerTo, progressIn, saveAnswer } from "./progress.ts";

/** How a step's prediction is answered: alone, by a class that this page presents to, or by a vote. */
export interface Answering {
  readonly isRevealed: boolean;
  readonly answer?: string;
  /** Given when the learner is by themselves. */
  readonly give?: (answer: string) => void;
  /** Given when this page is presenting. */
  readonly polling?: Polling;
  /** Given when the learner is in a live class. */
  readonly classVote?: ClassVote;
}

/** While `isPresenting`, this also takes a live class to the step. `number` counts from 1. */
export function useAnswering(lesson: Lesson, number: number, isPresenting: boolean): Answering {
  const { slug } = lesson;
  const step: Step | undefined = lesson.steps[number - 1];
  const prediction = step && predictionOf(step);
  const polling = useLeading(
    isPresenting,
    {
      path: `lessons/${slug}/${number}`,
      title: `step ${number} of “${numberedTitle(lesson)}”`,
      lesson: { slug, number },
    },
    prediction &&
      {
        subject: { type: "prediction", lesson: slug, step: step.key },
        ballot: new PredictionBallot(prediction),
      },
  );
  const classVote = prediction && classVoteAt(slug, step.key, number);
  const isSettled = classVote?.poll?.stage === "revealed";
  const vote = isSettled ? lastVoteIn(classVote.poll!) : undefined;
  const stored = step && answerTo(step, progressIn(progressSlot.value, lesson));
  useEffect(() => {
    if (vote !== undefined && stored === undefined) saveAnswer(lesson, step, vote);
  }, [step, vote]);
  if (prediction === undefined) return { isRevealed: true };
  // An answer that was stored earlier must not give the game away to the class.
  if (classVote) return { isRevealed: isSettled, answer: vote, classVote };
  if (polling) return { isRevealed: polling.isRevealed, polling };
  return {
    isRevealed: stored !== undefined,
    answer: stored,
    give: (answer) => saveAnswer(lesson, step, answer),
  };
}
