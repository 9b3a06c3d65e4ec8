import { isRightAnswer, optionsIn, storedAnswer } from "../../course/answers.ts";
import type { Option, Prediction } from "../../course/lesson.ts";
import { errorsIn } from "../../marking/grades/class_report.ts";
import { LETTERS } from "../../practice/quiz/quiz.ts";
import type { Ballot, Choice } from "./ballot.ts";

/** The ballot for a prediction in a lesson. */
export class PredictionBallot implements Ballot {
  constructor(private readonly prediction: Prediction) {}

  get choices(): Choice[] | undefined {
    const { kind, options } = this.prediction;
    if (kind === "typed" || kind === "order") return undefined;
    return options.map((option, at) => ({
      letter: LETTERS[at],
      answer: storedAnswer(this.prediction, [option]),
      isRight: option.isRight,
    }));
  }

  get allowsSeveral(): boolean {
    return this.prediction.kind === "several";
  }

  get rightAnswer(): string {
    const { kind, options } = this.prediction;
    const right = kind === "order" ? options : options.filter(({ isRight }) => isRight);
    return kind === "typed" ? right[0].text : storedAnswer(this.prediction, right);
  }

  lettersIn(answer: string): string[] {
    return [...new Set(this.placesIn(answer))].map((at) => LETTERS[at]);
  }

  isRight(answer: string): boolean {
    return isRightAnswer(this.prediction, answer);
  }

  wordsFor(answer: string): string | undefined {
    const places = this.placesIn(answer);
    if (places.length === 0) return undefined;
    if (this.prediction.kind === "order") return places.map((at) => at + 1).join(", ");
    return places.map((at) => this.prediction.options[at].text).join("; ");
  }

  errorsIn(answer: string): string[] {
    return errorsIn(answer, this.prediction);
  }

  private placesIn(answer: string): number[] {
    const chosen: readonly Option[] = optionsIn(this.prediction, answer) ?? [];
    return chosen.map((option) => this.prediction.options.indexOf(option));
  }
}
