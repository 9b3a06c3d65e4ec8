import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Prediction } from "../../../course/lesson.ts";
import { ONE_COLUMN } from "./arrangement.ts";
import { RichText } from "../../prose/rich_text.tsx";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export interface Answering {
  readonly isRevealed: boolean;
  readonly answer: string | undefined;
  /** A presenter reveals for the class, with no answer of their own. */
  readonly needsAnswer: boolean;
  reveal(answer: string | undefined): void;
}

/** A question that must be answered before the scene plays, and then why each option is right or wrong. */
export function PredictionView(
  { prediction, answering }: { prediction: Prediction; answering: Answering },
): JSX.Element {
  const { isRevealed, answer, needsAnswer, reveal } = answering;
  const [picked, setPicked] = useState<string>();
  const verdict = useRef<HTMLParagraphElement>(null);
  const wasRevealed = useRef(isRevealed);
  useLayoutEffect(() => {
    if (isRevealed && !wasRevealed.current) {
      verdict.current?.focus({ preventScroll: true });
      if (!matchMedia(ONE_COLUMN).matches) {
        verdict.current?.parentElement?.scrollIntoView();
      } else document.querySelector(".lesson-stage")?.scrollIntoView({ block: "nearest" });
    }
    wasRevealed.current = isRevealed;
  }, [isRevealed]);
  const { questionHtml, options } = prediction;
  if (isRevealed) {
    const right = options.findIndex(({ isRight }) => isRight);
    const opening = answer === undefined
      ? ""
      : answer === options[right].text
      ? "You were right. "
      : "Not quite. ";
    return (
      <div class="prediction">
        <p class="question">
          <RichText inline html={questionHtml} />
        </p>
        <p class="prediction-verdict" ref={verdict} tabIndex={-1}>
          {opening}The answer is {LETTERS[right]}.
        </p>
        {options.map(({ text, html, whyHtml, isRight }, at) => (
          <details
            key={text}
            class={`option ${isRight ? "right" : "wrong"}`}
            open={isRight || text === answer}
          >
            <summary>
              <b aria-label={`${LETTERS[at]}, ${isRight ? "right" : "wrong"}`} role="img">
                {LETTERS[at]} {isRight ? "✓" : "✗"}
              </b>
              <RichText inline html={html} />
            </summary>
            <RichText inline html={whyHtml} />
          </details>
        ))}
      </div>
    );
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    reveal(picked);
  };
  return (
    <form class="prediction" onSubmit={submit} aria-labelledby="question">
      <p class="question" id="question">
        <span class="tag">Predict</span> <RichText inline html={questionHtml} />
      </p>
      {options.map(({ text, html }, at) => (
        <label key={text} class="option">
          <input
            type="radio"
            name="option"
            checked={picked === text}
            onChange={() => setPicked(text)}
          />
          <b>{LETTERS[at]}</b>
          <RichText inline html={html} />
        </label>
      ))}
      <button type="submit" class="primary" disabled={needsAnswer && picked === undefined}>
        {needsAnswer ? "Run it and see" : "Reveal"}
      </button>
    </form>
  );
}
