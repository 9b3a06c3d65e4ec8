import type { JSX } from "preact";
import type { TeacherLink } from "../../../live/links/teacher_link.ts";
import { linkTo, useRoute } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { live } from "../session.ts";
import { WorkingAloneButton } from "./class_controls.tsx";
import { studentCount } from "./wording.ts";

/** The strip under the top bar, and any code that is on show. Neither has a name in it. */
export function TeacherBar(): JSX.Element | null {
  const link = live.teacher!;
  const [screen, part, page] = useRoute().parts;
  const isPrivate = live.role !== "teacher" || part === "room" || page === "notes";
  const exhibit = isPrivate ? undefined : link.record.find("exhibit");
  const dialogs = useLoaded(
    () => exhibit?.code && import("../../screens/class/exhibit_dialog.tsx"),
    exhibit?.code === undefined,
  );
  const hasOwnNews = page === "notes" || (screen === "class" && part !== "question");
  return (
    <>
      {!hasOwnNews && <Strip link={link} isInLesson={screen === "lessons" && part !== undefined} />}
      {dialogs && exhibit?.code && (
        <dialogs.ExhibitDialog
          key={exhibit.stamp}
          code={exhibit.code}
          onClose={() => link.state({ type: "exhibit" })}
        />
      )}
    </>
  );
}

function Strip({ link, isInLesson }: { link: TeacherLink; isInLesson: boolean }): JSX.Element {
  const { students, isWorkingAlone } = link.record;
  const following = isWorkingAlone
    ? "They are working alone, so they do not follow you or vote."
    : isInLesson && live.role === "teacher" && "They follow you while you present: press F.";
  return (
    <section
      class={`class-bar row ${isWorkingAlone ? "" : "hidden-while-presenting"}`}
      aria-label="Live class"
      data-connected={link.isConnected}
    >
      <p class="grow">
        {link.isConnected
          ? `Your live class has ${studentCount(students.length)}.`
          : link.refusal ?? "Connecting to the class server…"} {following}
      </p>
      {isWorkingAlone && <WorkingAloneButton link={link} />}
      <a class="button" href={linkTo("class")}>Live class</a>
    </section>
  );
}
