import type { JSX } from "preact";
import { misconceptionsAfter } from "../../../practice/lesson_practice.ts";
import { askableIn, MISCONCEPTIONS, TOPICS } from "../../../practice/topics/mod.ts";
import { practiceSlot } from "../../progress/practice_progress.ts";
import { Problem } from "../../shell/problem.tsx";
import { linkTo, type ScreenProps } from "../../shell/route.ts";
import { LanguagePicker } from "./language_picker.tsx";
import { LessonPractice } from "./lesson_practice.tsx";
import { Session } from "./session.tsx";
import { TestMaker } from "./test_maker.tsx";
import { TopicList } from "./topic_list.tsx";

/** `#/practice`, and below it a topic, `mixed`, `lesson/SLUG` and the teacher's `test`. */
export function Screen({ route: { parts: [, name, slug], query } }: ScreenProps): JSX.Element {
  if (name === undefined) return <TopicList />;
  if (name === "test") return <TestMaker query={query} />;
  const topic = TOPICS.find(({ id }) => id === name);
  const ofLesson = name === "lesson" ? misconceptionsAfter(slug) : [];
  const among = name === "mixed" ? MISCONCEPTIONS : topic?.misconceptions ?? ofLesson;
  if (among.length === 0) {
    return (
      <Problem title="There is no such topic" back="practice">
        There are no practice questions on “{slug ?? name}”.
      </Problem>
    );
  }
  const chosen = practiceSlot.value.language;
  const hasChoice = askableIn("typescript", among).length > 0;
  const language = hasChoice ? chosen : "java";
  return (
    <div class="page practice">
      <header class="row">
        <h1 class="grow">
          <a href={linkTo("practice")}>Practice</a>
        </h1>
        {hasChoice && <LanguagePicker />}
      </header>
      {name === "lesson"
        ? <LessonPractice key={`${slug} ${language}`} {...{ slug, among, language }} />
        : <Session key={`${name} ${language}`} {...{ among, language }} />}
    </div>
  );
}
