import { optionsIn } from "../../src/course/answers.ts";
import { predictionOf, type Step } from "../../src/course/lesson.ts";

/** The one option that a stored answer stands for, if there still is one. */
export function optionFor(step: Step, answer: string) {
  const prediction = predictionOf(step);
  return prediction && optionsIn(prediction, answer)?.[0];
}
