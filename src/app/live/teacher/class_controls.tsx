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
      {record.find("lead")?.lead && (
        <button
          type="button"
          title="Students can then answer the rest of the lesson by themselves"
          onClick={() => link.state({ type: "lead" })}
        >
          Let them work alone
        </button>
      )}
    </>
  );
}
