import type { JSX } from "preact";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";

/** The buttons that the teacher's page and the room both have. */
export function ClassControls({ link }: { link: TeacherLink }): JSX.Element {
  const { record, isConnected } = link;
  const { isLocked } = record;
  return (
    <>
      <button
        type="button"
        title="A locked class takes no new students"
        disabled={!isConnected}
        onClick={() => link.state({ type: "door", isLocked: !isLocked })}
      >
        {isLocked ? "Unlock the class" : "Lock the class"}
      </button>
      {record.find("lead") && <WorkingAloneButton link={link} />}
    </>
  );
}

export function WorkingAloneButton({ link }: { link: TeacherLink }): JSX.Element {
  const { isWorkingAlone } = link.record;
  return (
    <button
      type="button"
      title="Students who work alone do not follow you, and answer the predictions by themselves"
      onClick={() => link.state({ type: "working alone", isWorkingAlone: !isWorkingAlone })}
    >
      {isWorkingAlone ? "Lead them again" : "Let them work alone"}
    </button>
  );
}
