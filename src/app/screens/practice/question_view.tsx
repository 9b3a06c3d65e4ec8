import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../practice/question.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { AnswerInput } from "./answer_input.tsx";
import { Feedback } from "./feedback.tsx";
import { ProgramCode } from "./program_code.tsx";

interface QuestionViewProps {
  readonly question: Question;
  onAnswer(given: string): void;
  onNext(): void;
}

/** The program beside the question. Once it is answered, the feedback takes the answer's place. */
export function QuestionView({ question, onAnswer, onNext }: QuestionViewProps): JSX.Element {
  const [draft, setDraft] = useState("");
  const [isAnswered, setAnswered] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (draft.trim() === "") return;
    setAnswered(true);
    onAnswer(draft);
  };
  return (
    <section class="practice-question" data-kind={question.kind} data-seed={question.seed}>
      <h2 ref={heading} tabIndex={-1}>
        <MarkedWords text={question.prompt} />
      </h2>
      <ProgramCode question={question} />
      <div class="stack">
        {question.goal !== undefined && (
          <div>
            <h3>Output</h3>
            <pre class="practice-text">{question.goal}</pre>
          </div>
        )}
        {isAnswered
          ? <Feedback {...{ question, onNext }} given={draft} />
          : (
            <form class="stack" onSubmit={submit}>
              <AnswerInput question={question} onChange={setDraft} />
              <button type="submit" class="primary" disabled={draft.trim() === ""}>
                Check my answer
              </button>
            </form>
          )}
      </div>
    </section>
  );
}
