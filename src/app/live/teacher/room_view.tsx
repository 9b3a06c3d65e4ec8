import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attendanceOf, type Attendee, commonFailures } from "../../../live/attendance.ts";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";
import { withoutName } from "../../../live/without_name.ts";
import { CodeView } from "../../code/code_view.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { useNow } from "../../shell/use_now.ts";
import { AttendeeRow } from "./attendee_row.tsx";
import { ClassControls } from "./class_controls.tsx";
import { studentCount } from "./wording.ts";

export { PollSoFar } from "./poll_so_far.tsx";

const MOST_COMMON_FAILURES = 3;

/** Every student, by name. It is for the notes window or a second screen, and not for the projector. */
export function RoomView({ link }: { link: TeacherLink }): JSX.Element {
  const { record } = link;
  const attendees = attendanceOf(record, useNow() + link.clockGap);
  const [sender, setSender] = useState<Attendee>();
  const asking = attendees.filter(({ help }) => help).length;
  return (
    <section class="card stack room" aria-label="The room">
      <header class="row">
        <h2 class="grow">
          {studentCount(record.students.length)}
          {asking > 0 && `, ${asking} asking for help`}
        </h2>
        {record.find("exhibit")?.code && (
          <button
            type="button"
            onClick={() => link.state({ type: "exhibit" })}
          >
            Take the code off the projector
          </button>
        )}
        <ClassControls link={link} />
      </header>
      {!link.isConnected && (
        <p class="caution" role="status">
          {link.refusal ?? "Connecting to the class server…"} This list may be out of date.
        </p>
      )}
      {commonFailures(attendees).slice(0, MOST_COMMON_FAILURES).map(({ task, check, count }) => (
        <p key={`${task} ${check}`}>
          <b class="failing">✗ for {studentCount(count)}:</b> <MarkedWords text={check} />{" "}
          <span class="faint">{task}</span>
        </p>
      ))}
      <ul>
        {attendees.map((attendee) => (
          <AttendeeRow
            key={attendee.student}
            {...{ attendee, link }}
            onReadCode={() => setSender(attendee)}
          />
        ))}
      </ul>
      {sender && <SentCodeDialog {...{ sender, link }} onClose={() => setSender(undefined)} />}
    </section>
  );
}

/** The teacher reads the code first, exactly as the class would see it. */
function SentCodeDialog(
  { sender, link, onClose }: { sender: Attendee; link: TeacherLink; onClose: () => void },
): JSX.Element {
  const code = withoutName(sender.sentCode!, sender.name);
  const show = (): void => {
    link.state({ type: "exhibit", code });
    onClose();
  };
  return (
    <Dialog title={`Code from ${sender.name}`} onClose={onClose}>
      <button type="button" class="primary" onClick={show}>Show it on the projector</button>
      {Object.entries(code.files).map(([path, text]) => (
        <section key={path} class="stack">
          {code.isProject && <h3>{path}</h3>}
          <CodeView code={text} label={path} />
        </section>
      ))}
    </Dialog>
  );
}
