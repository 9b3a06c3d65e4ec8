import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { optionsAsAsked, storedAnswer } from "../../../course/answers.ts";
import type { Prediction } from "../../../course/lesson.ts";
import { LETTERS } from "../../../practice/quiz/quiz.ts";
import { LineOrderer } from "../../answers/line_orderer.tsx";
import { RichText } from "../../prose/rich_text.tsx";

interface PredictionInputProps {
  readonly prediction: Prediction;
  /** Gets the answer as it would be stored, or undefined while it is not complete. */
  onChange(answer: string | undefined): void;
}

/** The part of a question in which the answer is chosen, typed or put in order. */
export function PredictionInput({ prediction, onChange }: PredictionInputProps): JSX.Element {
  const { kind } = prediction;
  const options = optionsAsAsked(prediction);
  const [chosen, setChosen] = useState<number[]>([]);
  const choose = (next: number[]): void => {
    setChosen(next);
    const isComplete = next.length >= (kind === "order" ? options.length : 1);
    onChange(isComplete ? storedAnswer(prediction, next.map((at) => options[at])) : undefined);
  };
  if (kind === "typed") {
    return (
      <input
        type="text"
        aria-label="Your answer"
        placeholder="Type your answer"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value.trim() || undefined)}
      />
    );
  }
  if (kind === "order") {
    const lines = options.map(({ html }, at) => <RichText key={at} inline html={html} />);
    return <LineOrderer lines={lines} chosen={chosen} onChange={choose} />;
  }
  const toggled = (place: number): number[] =>
    [...options.keys()].filter((at) => chosen.includes(at) !== (at === place));
  return (
    <>
      {kind === "several" && <p class="faint">Choose every answer that is right.</p>}
      {options.map(({ text, html }, at) => (
        <label key={text} class="option">
          {kind === "several"
            ? (
              <input
                type="checkbox"
                checked={chosen.includes(at)}
                onChange={() => choose(toggled(at))}
              />
            )
            : (
              <input
                type="radio"
                name="option"
                checked={chosen.includes(at)}
                onChange={() => choose([at])}
              />
            )}
          <b>{LETTERS[at]}</b>
          <RichText inline html={html} />
        </label>
      ))}
    </>
  );
}
