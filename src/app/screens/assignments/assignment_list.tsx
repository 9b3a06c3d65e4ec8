import { ASSIGNMENTS } from "built:exercises";
import type { JSX } from "preact";
import type { Assignment } from "../../../course/assignment.ts";
import { StoredProject } from "../projects/store/stored_project.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { TermDialog } from "../../prose/term_dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { linkTo } from "../../shell/route.ts";
import { hasHeld } from "./stages.ts";

export function AssignmentList(): JSX.Element {
  return (
    <div class="page">
      <h1>Assignments</h1>
      <p>
        Play the finished game. Then build it yourself, a stage at a time, with classes of your own
        design.
      </p>
      <div class="assignment-cards">
        {ASSIGNMENTS.map((it) => <AssignmentCard key={it.id} assignment={it} />)}
      </div>
      <TermDialog />
    </div>
  );
}

function AssignmentCard({ assignment }: { assignment: Assignment }): JSX.Element {
  const { id, title, summaryHtml, world, stages } = assignment;
  const next = stages.findIndex((_, at) => !hasHeld(assignment, at + 1)) + 1 || stages.length;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <RichText html={summaryHtml} />
      <div class="row">
        <a class="button primary" href={linkTo(`assignments/${id}/${next}`)}>
          {new StoredProject(id).exists ? `Go on with stage ${next}` : "Start"}
        </a>
        {world && (
          <a class="button" href={linkTo(world)}>
            <Icon name="play" />Play the finished game
          </a>
        )}
      </div>
      <ol class="stage-list">
        {stages.map((stage, at) => (
          <li key={at}>
            <a href={linkTo(`assignments/${id}/${at + 1}`)}>{stage.title}</a>
            {hasHeld(assignment, at + 1) && <span role="img" aria-label="passed">✓</span>}
          </li>
        ))}
      </ol>
    </section>
  );
}
