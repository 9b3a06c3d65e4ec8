import type { JSX } from "preact";
import { live } from "../../live/session.ts";
import { Problem } from "../../shell/problem.tsx";
import type { ScreenProps } from "../../shell/route.ts";
import { NoServerPage } from "./no_server_page.tsx";
import { AskedQuestion, VotedQuestion } from "./question_page.tsx";
import { QuestionPicker } from "./question_picker.tsx";
import { RoomPage } from "./room_page.tsx";
import { StudentPage } from "./student_page.tsx";
import { subjectIn } from "./question_address.ts";
import { TeacherPage } from "./teacher_page.tsx";

/** `#/class`, and below it the `room` and a practice `question`. What shows depends on the page's role. */
export function Screen({ route: { parts: [, part], query } }: ScreenProps): JSX.Element {
  const { student, teacher } = live;
  if (part === "question") {
    if (student) return <VotedQuestion link={student} />;
    const subject = subjectIn(query);
    return subject ? <AskedQuestion subject={subject} /> : <QuestionPicker />;
  }
  if (part === "room" && teacher) return <RoomPage link={teacher} />;
  if (part !== undefined) {
    return (
      <Problem title="There is no such page" back="class">
        {part === "room"
          ? "Only the teacher of a live class can see the room."
          : `Nothing in a live class is called “${part}”.`}
      </Problem>
    );
  }
  if (student) return <StudentPage link={student} code={query.get("code") ?? ""} />;
  return teacher ? <TeacherPage link={teacher} /> : <NoServerPage />;
}
