import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Random } from "../../../core/random.ts";
import { makeQuestion } from "../../../practice/make_question.ts";
import { Mastery } from "../../../practice/mastery.ts";
import type { Language } from "../../../practice/model/program.ts";
import { judge, type Question } from "../../../practice/question.ts";
import { LEVELS } from "../../../practice/topics/author.ts";
import { topicOf } from "../../../practice/topics/mod.ts";
import type { Misconception } from "../../../practice/topics/topic.ts";
import { practiceSlot } from "../../progress/practice_progress.ts";
import { QuestionView } from "./question_view.tsx";

export interface SessionProps {
  readonly among: readonly Misconception[];
  readonly language: Language;
  /** What to show under the question, given how many have been answered. */
  footer?(answered: number): ComponentChildren;
}

/** One question after another, each chosen by what the answers so far have shown. */
export function Session({ among, language, footer }: SessionProps): JSX.Element {
  const questionAfter = (recent: readonly Misconception[]): Question => {
    const random = new Random(crypto.getRandomValues(new Uint32Array(1))[0]);
    const mastery = new Mastery({ ...practiceSlot.value, language });
    return makeQuestion(mastery.nextOrder(among, recent, random));
  };
  const [question, setQuestion] = useState(() => questionAfter([]));
  const [recent, setRecent] = useState<readonly Misconception[]>([]);
  const record = (given: string): void => {
    practiceSlot.update((before) => new Mastery(before).after(question, judge(question, given)));
    setRecent([...recent, question.target]);
  };
  const topic = topicOf(question.target);
  const progress = new Mastery(practiceSlot.value).progressIn(topic);
  return (
    <>
      <p class="row faint">
        <b>{topic.title}</b> Level {question.level} of {LEVELS.length}
        {progress === 1
          ? <b class="practice-mastered">✓ Mastered</b>
          : <progress value={progress} aria-label="Progress in this topic" />}
      </p>
      <QuestionView
        key={question.seed}
        question={question}
        onAnswer={record}
        onNext={() => setQuestion(questionAfter(recent))}
      />
      {footer?.(recent.length)}
    </>
  );
}
