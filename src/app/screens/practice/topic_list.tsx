import type { JSX } from "preact";
import { Mastery, STREAK_TO_MASTER } from "../../../practice/mastery.ts";
import { TOPICS } from "../../../practice/topics/mod.ts";
import { practiceSlot } from "../../progress/practice_progress.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { linkTo } from "../../shell/route.ts";
import { LanguagePicker } from "./language_picker.tsx";

/** The topics, how far the student has come in each, and the wrong beliefs that they still show. */
export function TopicList(): JSX.Element {
  const mastery = new Mastery(practiceSlot.value);
  const { mastered, diagnosed } = mastery;
  return (
    <div class="page practice">
      <header class="row">
        <h1 class="grow">Practice</h1>
        <LanguagePicker />
        <a class="button primary" href={linkTo("practice/mixed")}>Practise all topics</a>
      </header>
      <p>
        Read a small program and say what it does, as in an exam. Every question is new. To master a
        topic, answer {STREAK_TO_MASTER}{" "}
        questions in a row correctly on each of its ideas. You have mastered {mastered.length} of
        {" "}
        {TOPICS.length} topics.
      </p>
      <div class="practice-topics">
        {TOPICS.map((topic) => (
          <a key={topic.id} class="card stack" href={linkTo(`practice/${topic.id}`)}>
            <h2>{topic.title}</h2>
            {mastered.includes(topic)
              ? <b class="practice-mastered">✓ Mastered</b>
              : <progress value={mastery.progressIn(topic)} aria-label="Progress" />}
            {topic.misconceptions.filter((it) =>
              diagnosed.includes(it)
            ).map(({ id, belief }) => (
              <p key={id} class="faint">
                A wrong belief to work on: “<MarkedWords text={belief} />”
              </p>
            ))}
          </a>
        ))}
      </div>
      <p class="faint">
        Your practice goes into the <a href={linkTo("workshop/exercises")}>hand-in</a>{" "}
        for your teacher. Teachers can <a href={linkTo("practice/test")}>make a test</a>{" "}
        from the same kinds of question.
      </p>
    </div>
  );
}
