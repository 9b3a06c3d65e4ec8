import type { JSX } from "preact";
import { SINGLE_FILE } from "../../../authoring/page_contents.ts";
import { download } from "../../shell/files.ts";
import { complain, notify } from "../../shell/notices.tsx";
import { linkTo } from "../../shell/route.ts";
import { teacherToolsSlot } from "../../storage/teacher_tools.ts";

/** A teacher's first five minutes. The manual has the rest. */
export function Screen(): JSX.Element {
  return (
    <div class="page">
      <h1>Teaching with Heirloom</h1>
      <div class="teach-cards">
        <section class="card stack">
          <h2>Getting it to your class</h2>
          <ol>
            <li>Download Heirloom. It is one file, and needs no network or account.</li>
            <li>Add the file to your course site, and set it to download when clicked.</li>
            <li>
              Students open it from their downloads. On a Chromebook, that is in the Files app.
            </li>
          </ol>
          <button type="button" class="primary" onClick={() => downloadHeirloom().catch(complain)}>
            Download Heirloom
          </button>
        </section>
        <section class="card stack">
          <h2>At the projector</h2>
          <ol>
            <li>Open a lesson. ★ marks the core path, and each takes about 25 minutes.</li>
            <li>
              Press <b>Teacher's notes</b>, and drag that window to your own screen.
            </li>
            <li>
              Press <kbd>F</kbd> to present. A clicker does the rest, and <kbd>B</kbd>{" "}
              blanks the screen.
            </li>
          </ol>
          <p>
            <b>Handout</b> prints a lesson as a worksheet. In a{" "}
            <a href={linkTo("class")}>live class</a>, students follow you and vote.
          </p>
          <label class="row">
            <input
              type="checkbox"
              checked={teacherToolsSlot.value}
              onChange={() => teacherToolsSlot.set(!teacherToolsSlot.value)}
            />
            Show the teacher's buttons
          </label>
          <a
            class="button primary"
            href={linkTo("lessons")}
            onClick={() => teacherToolsSlot.set(true)}
          >
            Choose a lesson
          </a>
        </section>
        <section class="card stack">
          <h2>Setting work</h2>
          <p>
            Each lesson ends in two{" "}
            <a href={linkTo("workshop/exercises")}>exercises</a>. An assignment takes about four
            weeks. Both are checked as the student works, and handed in as one file.
          </p>
          <p>
            Our finished worlds are public. For graded work, give weight to the diagram, the
            write-up and the tests.
          </p>
          <a class="button primary" href={linkTo("assignments")}>See the assignments</a>
        </section>
        <section class="card stack">
          <h2>Practice and tests</h2>
          <p>
            <a href={linkTo("practice")}>Practice</a>{" "}
            makes new exam-style questions in TypeScript or Java, and tells each student which wrong
            belief their answer shows.
          </p>
          <p>
            You can print a test in up to four versions with a key, or export it to Moodle or
            Canvas.
          </p>
          <a class="button primary" href={linkTo("practice/test")}>Make a test</a>
        </section>
        <section class="card stack">
          <h2>Marking</h2>
          <p>
            Drop in the zip from Moodle or Canvas, or a folder of hand-ins. You get a gradebook, a
            feedback sheet for each student, and a list of what to teach again.
          </p>
          <p>Nothing leaves this computer.</p>
          <a class="button primary" href={linkTo("workshop/marking")}>Mark a class</a>
        </section>
        <section class="card stack">
          <h2>Your own material</h2>
          <p>
            Write lessons, exercises and assignments here, or change a copy of ours. Then choose
            what your class gets, and download it as one file with no solutions in it.
          </p>
          <p>
            The <a href={linkTo("manual/teaching")}>teacher's guide</a>{" "}
            has plans for an hour and for a term.
          </p>
          <a class="button primary" href={linkTo("courses")}>Write a course</a>
        </section>
      </div>
    </div>
  );
}

/** It leaves out whatever a teacher has added to this page, which may have hidden checks in it. */
async function downloadHeirloom(): Promise<void> {
  notify("Heirloom is being made into one file. This can take a moment.", { brief: true });
  const [{ OURS }, { oneFileWith }, { MATERIAL }] = await Promise.all([
    import("../courses/ours.ts"),
    import("../courses/one_file.ts"),
    import("built:material"),
  ]);
  download(SINGLE_FILE, await oneFileWith(OURS, MATERIAL), "text/html");
}
