import type { JSX } from "preact";
import { linkTo } from "../../shell/route.ts";

/** A teacher's first five minutes. The guide in the docs has the rest. */
export function Screen(): JSX.Element {
  return (
    <div class="page">
      <h1>Teaching with Heirloom</h1>
      <div class="teach-cards">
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
            <b>Handout</b> prints a lesson as a worksheet, with or without answers.
          </p>
          <a class="button primary" href={linkTo("lessons")}>Choose a lesson</a>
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
            Lessons, exercises and assignments are Markdown files. Put yours in a folder, and start
            Heirloom with <code>--lessons FOLDER</code>.
          </p>
          <p>
            The formats are in the <code>docs</code> folder of Heirloom's source. Begin with{" "}
            <code>teaching.md</code>, which also has plans for an hour and for a term.
          </p>
        </section>
      </div>
    </div>
  );
}
