import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../../../practice/question.ts";
import { AnswerInput } from "./answer_input.tsx";
import { Feedback } from "./feedback.tsx";
import { QuestionFrame } from "./question_frame.tsx";

interface QuestionViewProps {
  readonly question: Question;
  onAnswer(given: string): void;
  onNext(): void;
}

/** Once a question is answered, the feedback takes the answer's place. */
export function QuestionView({ question, onAnswer, onNext }: QuestionViewProps): JSX.Element {
  const [draft, setDraft] = useState("");
  const [isAnswered, setAnswered] = useState(false);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (draft.trim() === "") return;
    setAnswered(true);
    onAnswer(draft);
  };
  return (
    <QuestionFrame question={question} takesFocus>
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
    </QuestionFrame>
  );
}
