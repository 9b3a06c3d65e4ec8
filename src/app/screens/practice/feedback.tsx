import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stepFor } from "../../../marking/grades/class_report.ts";
import { errorsBy, REAL_RULES } from "../../../practice/kinds/posing.ts";
import { Mastery } from "../../../practice/mastery.ts";
import { Listing } from "../../../practice/model/listing.ts";
import { judge, type Question } from "../../../practice/question.ts";
import { practiceSlot } from "../../progress/practice_progress.ts";
import { Icon } from "../../shell/icon.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { linkTo } from "../../shell/route.ts";
import { OptionView } from "./answer_input.tsx";
import { ShowMe } from "./show_me.tsx";

interface FeedbackProps {
  readonly question: Question;
  /** Left out on the projector, and for a student who did not vote. */
  readonly given?: string;
  onNext?(): void;
}

/** Names a belief only if the answer is exactly what that belief leads to. */
export function Feedback({ question, given, onNext }: FeedbackProps): JSX.Element {
  const { isRight, misconception } = judge(question, given ?? question.answer);
  const [isShowing, setShowing] = useState(false);
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus(), []);
  const explained = misconception ?? question.target;
  const [lesson, title] = explained.taughtIn;
  const step = stepFor({ lesson, step: title }, LESSONS);
  const isRepeated = new Mastery(practiceSlot.value).diagnosed.includes(explained);
  const answerView = (text: string): JSX.Element => (
    <OptionView
      question={question}
      option={question.options?.find((it) => it.text === text) ?? { text }}
    />
  );
  return (
    <div class="stack">
      <div id="practice-feedback" class={`practice-feedback stack ${isRight ? "right" : "wrong"}`}>
        {given !== undefined && <h3>{isRight ? "✓ That is right." : "✗ That is not right."}</h3>}
        <div class="practice-answers">
          {!isRight && (
            <p>
              <b>Your answer</b>
              {answerView(given!)}
            </p>
          )}
          <p>
            <b>The right answer</b>
            {answerView(question.answer)}
          </p>
        </div>
        {misconception && (
          <p>
            {isRepeated ? "More than one of your answers fits" : "Your answer fits"}{" "}
            this wrong belief:{" "}
            <b>
              “<MarkedWords text={misconception.belief} />”
            </b>
          </p>
        )}
        {(!isRight || given === undefined) && (
          <p>
            <MarkedWords text={explained.truth} />
          </p>
        )}
        <CompilerErrors question={question} />
      </div>
      <div class="row">
        {onNext && (
          <button
            ref={next}
            type="button"
            class="primary"
            aria-describedby="practice-feedback"
            onClick={onNext}
          >
            Next question
          </button>
        )}
        {question.kind !== "diagram" && (
          <button type="button" onClick={() => setShowing(true)}>
            <Icon name="xray" />Show me
          </button>
        )}
        {step && !isRight && <a href={linkTo(step.route)}>Lesson: {step.title}</a>}
      </div>
      {isShowing && (
        <ShowMe
          question={question}
          belief={explained}
          onClose={() => setShowing(false)}
        />
      )}
    </div>
  );
}

function CompilerErrors({ question: { model, language } }: { question: Question }): JSX.Element {
  const listing = new Listing(model, language);
  return (
    <>
      {[...errorsBy(REAL_RULES, model)].map(([part, reason]) => (
        <p key={listing.lineOf(part)}>
          Line {listing.lineOf(part)}: <MarkedWords text={reason} />
        </p>
      ))}
    </>
  );
}
