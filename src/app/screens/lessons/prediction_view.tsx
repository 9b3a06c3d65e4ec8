import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answerInWords, isRightAnswer, optionsIn } from "../../../course/answers.ts";
import type { Prediction } from "../../../course/lesson.ts";
import { PredictionBallot } from "../../../live/votes/prediction_ballot.ts";
import { LETTERS } from "../../../practice/quiz/quiz.ts";
import { VoteForm } from "../../live/student/vote_form.tsx";
import { PollPanel } from "../../live/teacher/poll_panel.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { PredictionInput } from "./prediction_input.tsx";
import { ONE_COLUMN } from "./arrangement.ts";
import { RichText } from "../../prose/rich_text.tsx";
import type { Answering } from "./use_answering.ts";

/** A question that must be answered before the scene plays, and then why each option is right or wrong. */
export function PredictionView(
  { prediction, answering }: { prediction: Prediction; answering: Answering },
): JSX.Element {
  const { isRevealed, answer, give, polling, classVote } = answering;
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
  const { questionHtml, kind, options } = prediction;
  if (isRevealed) {
    const chosen = answer === undefined ? [] : optionsIn(prediction, answer) ?? [];
    const opening = answer === undefined
      ? ""
      : isRightAnswer(prediction, answer)
      ? "You were right. "
      : "Not quite. ";
    return (
      <div class="prediction">
        <p class="question">
          <RichText inline html={questionHtml} />
        </p>
        <p class="prediction-verdict" ref={verdict} tabIndex={-1}>
          {opening}
          <MarkedWords text={solutionOf(prediction)} />
        </p>
        {polling && <PollPanel polling={polling} />}
        {kind !== "one" && answer !== undefined && (
          <p>
            Your answer: <MarkedWords text={answerInWords(prediction, answer)} />
          </p>
        )}
        {options.map(({ html, whyHtml, isRight }, at) => (
          <details
            key={at}
            class={`option ${isRight ? "right" : "wrong"}`}
            open={isRight || chosen.includes(options[at])}
          >
            <summary>
              <b
                aria-label={`${labelOf(prediction, at)} ${isRight ? "right" : "wrong"}`}
                role="img"
              >
                {labelOf(prediction, at)} {isRight ? "✓" : "✗"}
              </b>
              <RichText inline html={html} />
            </summary>
            <RichText inline html={whyHtml} />
          </details>
        ))}
      </div>
    );
  }
  const question = (
    <p class="question" id="question">
      <span class="tag">Predict</span> <RichText inline html={questionHtml} />
    </p>
  );
  if (give === undefined) {
    const input = (onChange: (answer: string | undefined) => void): JSX.Element => (
      <PredictionInput {...{ prediction, onChange }} />
    );
    return (
      <div class="prediction" role="group" aria-labelledby="question">
        {question}
        {polling && input(setPicked)}
        {polling ? <PollPanel polling={polling} /> : (
          <VoteForm
            poll={classVote?.poll}
            ballot={new PredictionBallot(prediction)}
            input={input}
          />
        )}
      </div>
    );
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (picked !== undefined) give(picked);
  };
  return (
    <form class="prediction" onSubmit={submit} aria-labelledby="question">
      {question}
      <PredictionInput prediction={prediction} onChange={setPicked} />
      <button type="submit" class="primary" disabled={picked === undefined}>Run it and see</button>
    </form>
  );
}

/** Options to choose from have letters, and lines in their right order have numbers. */
export function labelOf({ kind }: Prediction, at: number): string {
  if (kind === "typed") return "";
  return kind === "order" ? `${at + 1}.` : LETTERS[at];
}

function solutionOf({ kind, options }: Prediction): string {
  if (kind === "order") return "The right order is below.";
  const right = options.flatMap(({ isRight, text }, at) =>
    isRight ? [kind === "typed" ? text : LETTERS[at]] : []
  );
  if (kind === "typed" || right.length === 1) return `The answer is ${right[0]}.`;
  return `The answers are ${new Intl.ListFormat("en-GB").format(right)}.`;
}
