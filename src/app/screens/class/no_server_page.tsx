import type { JSX } from "preact";
import { linkTo } from "../../shell/route.ts";

export function NoServerPage(): JSX.Element {
  return (
    <div class="page">
      <h1>A live class</h1>
      <div class="teach-cards">
        <section class="card stack">
          <h2>With every student's device</h2>
          <p>
            Students follow your lesson, vote, ask for help and hand in, with no account. You see
            who is stuck.
          </p>
          <p>
            This needs a server on your computer. Run{" "}
            <code>heirloom class</code>, and it opens this page with an address and a code for the
            projector.
          </p>
          <p>If you are a student, go to the address that your teacher shows.</p>
          <a class="button primary" href={linkTo("manual/live-class")}>Read how it works</a>
        </section>
        <section class="card stack">
          <h2>With a show of hands</h2>
          <p>
            When you present a lesson, press <b>Hands</b>{" "}
            at a prediction and type in the count. The clicker then shows the bars, starts a second
            vote, and reveals the answer.
          </p>
          <a class="button primary" href={linkTo("class/question")}>Ask a practice question</a>
        </section>
      </div>
    </div>
  );
}
