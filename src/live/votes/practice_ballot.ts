import { makeQuestion } from "../../practice/make_question.ts";
import { comparable, type Option, type Question } from "../../practice/question.ts";
import { LETTERS } from "../../practice/quiz/quiz.ts";
import { askableIn, misconceptionNamed } from "../../practice/topics/mod.ts";
import type { AnswerKey, PracticeSubject } from "../protocol/poll.ts";
import type { Ballot, Choice } from "./ballot.ts";

/** The ballot for a practice question. Without its options, it can still judge stored votes. */
export class PracticeBallot implements Ballot {
  readonly allowsSeveral = false;

  constructor(private readonly key: AnswerKey, private readonly options?: readonly Option[]) {}

  get choices(): Choice[] | undefined {
    return this.options?.map(({ text }, at) => (
      { letter: LETTERS[at], answer: text, isRight: this.isRight(text) }
    ));
  }

  get rightAnswer(): string {
    return this.key.answer;
  }

  lettersIn(answer: string): string[] {
    return (this.choices ?? []).filter((it) => it.answer === answer).map(({ letter }) => letter);
  }

  isRight(answer: string): boolean {
    return comparable(answer) === comparable(this.key.answer);
  }

  wordsFor(answer: string): string | undefined {
    const text = this.isRight(answer) ? this.key.answer : this.listedAs(answer)?.text;
    return text?.replaceAll("\n", " / ");
  }

  errorsIn(answer: string): string[] {
    if (this.isRight(answer)) return [];
    const belief = misconceptionNamed(this.listedAs(answer)?.misconception)?.belief;
    return [belief ? `“${belief}”` : "An answer that fits no known misconception"];
  }

  private listedAs(answer: string): AnswerKey["wrongAnswers"][number] | undefined {
    return this.key.wrongAnswers.find(({ text }) => comparable(text) === comparable(answer));
  }
}

/** Undefined if there is no such misconception in that language. */
export function questionOn(subject: PracticeSubject): Question | undefined {
  const { level, language, seed } = subject;
  const named = misconceptionNamed(subject.misconception);
  const [target] = askableIn(language, named ? [named] : []);
  return target && makeQuestion({ target, level, language, seed });
}

export function answerKeyOf({ answer, wrongAnswers }: Question): AnswerKey {
  return {
    answer,
    wrongAnswers: wrongAnswers.map(({ text, misconception }) => (
      { text, misconception: misconception?.id }
    )),
  };
}
