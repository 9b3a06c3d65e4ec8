import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { answerInWords } from "../../../../course/answers.ts";
import { predictionOf, type Step } from "../../../../course/lesson.ts";
import { handInFileName } from "../../../../formats/hand_in.ts";
import { answeredIn } from "../../../../formats/practice_record.ts";
import { Mastery } from "../../../../practice/mastery.ts";
import { CodeView } from "../../../code/code_view.tsx";
import { MarkedWords } from "../../../shell/marked_words.tsx";
import { Dialog } from "../../../shell/dialog.tsx";
import { download } from "../../../shell/files.ts";
import { Icon } from "../../../shell/icon.tsx";
import { contentsToHandIn, EXERCISE_WORK } from "./exercise_work.ts";
import { NameField } from "./name_field.tsx";
import { studentSlot } from "./standing.ts";
import { StandingTag } from "./standing_tag.tsx";

/** Makes the file for the teacher, and shows exactly what is in it. */
export function HandInForm(): JSX.Element {
  const [isLooking, setIsLooking] = useState(false);
  const { begun, answered, practice, isEmpty } = contentsToHandIn();
  const solved = begun.filter(({ isSolved }) => isSolved).length;
  const predictionCount = answered.flatMap(({ answers }) => Object.keys(answers)).length;
  const practiceCount = practice ? answeredIn(practice) : 0;
  const handIn = (event: SubmitEvent): void => {
    event.preventDefault();
    const student = studentSlot.value.trim();
    download(handInFileName(student), EXERCISE_WORK.textFor(student), "application/json");
  };
  return (
    <form class="card row hand-in" onSubmit={handIn}>
      <div class="grow">
        <h2>Hand in</h2>
        <p class="faint">
          One file for your teacher: {solved} solved, {begun.length - solved}{" "}
          begun. A solved exercise hands in the code that passed. It also holds the predictions that
          you made in lessons ({predictionCount}), which carry no marks, and the results of your
          practice questions ({practiceCount}).
        </p>
      </div>
      <button type="button" disabled={isEmpty} onClick={() => setIsLooking(true)}>
        See what is in it
      </button>
      <NameField />
      <button type="submit" class="primary" disabled={isEmpty}>
        <Icon name="download" />Download my hand-in
      </button>
      {isLooking && (
        <Dialog title="What you will hand in" onClose={() => setIsLooking(false)}>
          {begun.map(({ exercise, source }) => (
            <section key={exercise.id} class="stack hand-in-part" data-exercise={exercise.id}>
              <h3 class="row">
                {exercise.title} <StandingTag exercise={exercise} />
              </h3>
              <CodeView code={source} label={`Your code for ${exercise.title}`} />
            </section>
          ))}
          {answered.map(({ slug, title, steps, answers }) => (
            <section key={slug} class="hand-in-part">
              <h3>Your predictions in {title}</h3>
              <ul>
                {Object.entries(answers).map(([step, answer]) => (
                  <li key={step}>
                    <MarkedWords text={answerLine(steps, step, answer)} />
                  </li>
                ))}
              </ul>
            </section>
          ))}
          {practice && <PracticePart mastery={new Mastery(practice)} />}
        </Dialog>
      )}
    </form>
  );
}

function answerLine(steps: readonly Step[], key: string, answer: string): string {
  const step = steps.find((it) => it.key === key);
  const prediction = step && predictionOf(step);
  return `${step?.title ?? key}: ${prediction ? answerInWords(prediction, answer) : answer}`;
}

function PracticePart(
  { mastery: { record, mastered, diagnosed } }: { mastery: Mastery },
): JSX.Element {
  return (
    <section class="hand-in-part">
      <h3>Your practice</h3>
      <ul>
        <li>Questions answered: {answeredIn(record)}, and how many were right for each idea</li>
        <li>Topics mastered: {mastered.map(({ title }) => title).join("; ") || "none yet"}</li>
        {diagnosed.map(({ id, belief }) => (
          <li key={id}>
            A wrong belief to work on: “<MarkedWords text={belief} />”
          </li>
        ))}
      </ul>
    </section>
  );
}
