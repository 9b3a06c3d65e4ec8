import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Question } from "../../../practice/question.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { ProgramCode } from "./program_code.tsx";

interface QuestionFrameProps {
  readonly question: Question;
  /** Whether the keyboard goes to the question as it appears. */
  readonly takesFocus?: boolean;
  readonly children: ComponentChildren;
}

/** A question, with its program beside the place where it is answered. */
export function QuestionFrame({ question, takesFocus, children }: QuestionFrameProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) heading.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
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
        {children}
      </div>
    </section>
  );
}
