import { LESSONS, MISTAKES } from "built:lessons";
import type { JSX } from "preact";
import { lessonCalled } from "../../../course/lesson.ts";
import { slugOf } from "../../../course/reading/names.ts";
import { isTaughtNow } from "../../live/student/class_vote.ts";
import { TermDialog } from "../../prose/term_dialog.tsx";
import { Problem } from "../../shell/problem.tsx";
import type { Route, ScreenProps } from "../../shell/route.ts";
import { GlossaryPage } from "./glossary_page.tsx";
import { Handout } from "./handout.tsx";
import { LessonList } from "./lesson_list.tsx";
import { LessonView } from "./lesson_view.tsx";
import { NotesView } from "./notes_view.tsx";
import { exercisesOf } from "./stops.ts";
import { useReloadOnSave } from "./use_reload_on_save.ts";
import { WithheldPage } from "./withheld_page.tsx";

/** `#/lessons`, and below it a lesson's steps, its `handout` and its `notes`. */
export function Screen({ route }: ScreenProps): JSX.Element {
  useReloadOnSave();
  return (
    <>
      {pageFor(route)}
      <TermDialog />
    </>
  );
}

function pageFor({ parts: [, name, part = "1"], query }: Route): JSX.Element {
  if (name === undefined) return <LessonList />;
  if (name === "glossary") return <GlossaryPage />;
  const lesson = lessonCalled(slugOf(name), LESSONS);
  if (lesson === undefined) {
    return (
      <Problem
        title={MISTAKES.length > 0 ? "This lesson cannot be shown" : "There is no such lesson"}
        back="lessons"
      >
        {MISTAKES.join(" ") || `No lesson is called “${name}”.`}
      </Problem>
    );
  }
  const { slug } = lesson;
  if (part === "handout") {
    if (isTaughtNow(slug)) return <WithheldPage slug={slug} />;
    return (
      <Handout
        key={slug}
        lesson={lesson}
        withAnswers={query.has("answers")}
        withEveryStep={query.has("all")}
      />
    );
  }
  if (part === "notes") {
    return <NotesView lesson={lesson} number={Number(query.get("step") ?? 1)} />;
  }
  const stops = [...lesson.steps, ...exercisesOf(slug)];
  if (stops[Number(part) - 1] !== undefined) {
    return <LessonView lesson={lesson} number={Number(part)} />;
  }
  return (
    <Problem title="There is no such step" back={`lessons/${slug}`}>
      “{lesson.title}” has steps 1 to {stops.length}.
    </Problem>
  );
}
