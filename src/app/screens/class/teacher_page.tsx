import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { numberedTitle } from "../../../course/lesson.ts";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";
import { live } from "../../live/session.ts";
import { ClassControls } from "../../live/teacher/class_controls.tsx";
import { JoinCard } from "../../live/teacher/join_card.tsx";
import { titleOf } from "../../live/teacher/stored_classes.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { openOwnWindow } from "../../shell/own_window.ts";
import { linkTo } from "../../shell/route.ts";
import { presentAt } from "../lessons/presenting.ts";

/** The teacher's first page. It is safe on the projector: it shows no name and no key. */
export function TeacherPage({ link }: { link: TeacherLink }): JSX.Element {
  const [isEnding, setEnding] = useState(false);
  const { identity, isConnected } = link;
  const end = (): void => {
    link.endClass();
    setEnding(false);
  };
  return (
    <div class="page">
      <h1 class="unseen">Live class</h1>
      <section class="card" aria-label="How to join">
        <JoinCard link={link} />
      </section>
      {live.role === "teacher" && <LessonChooser link={link} />}
      <div class="row">
        <button
          type="button"
          title="It has names, so keep it off the projector"
          onClick={() => openOwnWindow(linkTo("class/room"), "room")}
        >
          See the room, in a second window
        </button>
        <ClassControls link={link} />
        <button type="button" disabled={!isConnected} onClick={() => setEnding(true)}>
          Start a new class
        </button>
        {identity && <span class="faint">{titleOf({ identity })}</span>}
      </div>
      {isEnding && (
        <Dialog title="Start a new class?" onClose={() => setEnding(false)}>
          <p>
            This class ends, and its students are sent out. Its votes and hand-ins stay on the
            marking page. The new class has a new code.
          </p>
          <button type="button" class="primary" onClick={end}>
            End this class and start a new one
          </button>
        </Dialog>
      )}
    </div>
  );
}

function LessonChooser({ link }: { link: TeacherLink }): JSX.Element {
  const taught = link.record.find("lead")?.lead?.lesson;
  const [chosen, setChosen] = useState<string>();
  const slug = chosen ?? taught?.slug ?? LESSONS[0]?.slug;
  const number = slug === taught?.slug ? taught.number : 1;
  return (
    <div class="row">
      <select
        aria-label="Lesson"
        value={slug}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        {LESSONS.map((lesson) => (
          <option key={lesson.slug} value={lesson.slug}>{numberedTitle(lesson)}</option>
        ))}
      </select>
      <button
        type="button"
        class="primary"
        onClick={() => presentAt(linkTo(`lessons/${slug}/${number}`))}
      >
        <Icon name="present" />
        {number > 1 ? `Present from step ${number}` : "Present"}
      </button>
      <a class="button" href={linkTo("class/question")}>Ask a practice question</a>
    </div>
  );
}
