import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { wayOnFrom } from "../lessons/course_order.ts";
import { linkTo } from "../../shell/route.ts";
import { Session, type SessionProps } from "./session.tsx";

const QUESTIONS_AFTER_A_LESSON = 3;

/** The few questions that end a lesson, and the way on from there. */
export function LessonPractice({ slug, ...session }: SessionProps & { slug: string }): JSX.Element {
  const lesson = LESSONS.find((it) => it.slug === slug);
  const wayOn = lesson && wayOnFrom(lesson);
  const footer = (answered: number): JSX.Element => {
    const isDone = answered >= QUESTIONS_AFTER_A_LESSON;
    return (
      <p class="row">
        <span class="grow">
          {isDone
            ? "You have finished this lesson's questions. You can go on, or practise more."
            : `You have answered ${answered} of this lesson's ${QUESTIONS_AFTER_A_LESSON} questions.`}
        </span>
        {wayOn && (
          <a class={`button ${isDone ? "primary" : ""}`} href={linkTo(wayOn.route)}>
            {wayOn.label}
          </a>
        )}
      </p>
    );
  };
  return <Session {...session} footer={footer} />;
}
