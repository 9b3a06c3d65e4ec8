import { type Lesson, lessonCalled, predictionOf } from "../../course/lesson.ts";
import type { Subject } from "../protocol/poll.ts";
import type { Ballot } from "./ballot.ts";
import { answerKeyOf, PracticeBallot, questionOn } from "./practice_ballot.ts";
import { PredictionBallot } from "./prediction_ballot.ts";

/** Undefined if this Heirloom does not have the question. */
export function ballotOn(subject: Subject, lessons: readonly Lesson[]): Ballot | undefined {
  if (subject.type === "practice") {
    const question = questionOn(subject);
    return question && new PracticeBallot(answerKeyOf(question), question.options);
  }
  const step = lessonCalled(subject.lesson, lessons)?.steps.find(({ key }) => key === subject.step);
  const prediction = step && predictionOf(step);
  return prediction && new PredictionBallot(prediction);
}
