import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Assignment } from "../../../course/assignment.ts";
import type { AssignmentTask } from "../../../marking/assignment_task.ts";
import { stepFor } from "../../../marking/grades/class_report.ts";
import { DESIGN_FILE } from "../../../xray/uml/design.ts";
import type { ProjectTake } from "../projects/panels.tsx";
import type { StoredProject } from "../projects/store/stored_project.ts";
import { live } from "../../live/session.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { linkTo } from "../../shell/route.ts";
import type { Buffers } from "../../editor/buffers.ts";
import { Hints } from "../workshop/exercises/hints.tsx";
import { HandInDialog } from "./hand_in_dialog.tsx";
import { StageChecks } from "./stage_checks.tsx";
import { hasHeld, stageId } from "./stages.ts";

export interface BriefProps {
  readonly assignment: Assignment;
  readonly stage: number;
  readonly project: StoredProject;
  readonly task: AssignmentTask;
  readonly take: ProjectTake | undefined;
  readonly buffers: Buffers;
}

/** One stage: its rule, its checks and its hints, with the way to the others. */
export function Brief(props: BriefProps): JSX.Element {
  const { assignment, stage, project, task } = props;
  const { id, stages } = assignment;
  const { title, html, hintsHtml, keepsDesign } = stages[stage - 1];
  const [isHandingIn, setIsHandingIn] = useState(false);
  const text = useRef<HTMLElement>(null);
  useLayoutEffect(() => text.current!.scrollTo(0, 0), [stage]);
  const step = stepFor(stages[stage - 1], LESSONS);
  const isDesignKept = project.textAt(DESIGN_FILE) !== undefined;
  return (
    <article class="stack brief" ref={text} tabIndex={0} aria-label="The brief">
      <nav class="row stage-numbers" aria-label="Stages">
        {stages.map((it, at) => (
          <a
            key={at}
            href={linkTo(`assignments/${id}/${at + 1}`)}
            class={hasHeld(assignment, at + 1) ? "has-held" : ""}
            aria-label={`Stage ${at + 1}: ${it.title}${
              hasHeld(assignment, at + 1) ? ", passed" : ""
            }`}
            aria-current={at + 1 === stage ? "step" : undefined}
          >
            {at + 1}
          </a>
        ))}
      </nav>
      <h2>{title}</h2>
      <RichText html={html} />
      {step && (
        <p class="faint">
          It needs <a href={linkTo(step.route)}>{step.title}</a>.
        </p>
      )}
      <p class="faint">
        The <a href={linkTo("reference")}>class reference</a>{" "}
        says what Heirloom's classes offer. F1 opens it from the editor.
      </p>
      {keepsDesign && (
        <p class={isDesignKept ? "faint" : "caution"}>
          {isDesignKept
            ? "Your design is kept, and will be handed in."
            : "You have not pressed Keep as my design yet."}
        </p>
      )}
      <StageChecks key={stage} {...props} />
      <Hints
        key={`hints ${stage}`}
        exercise={{ id: stageId(assignment, stage), hintsHtml }}
        isPresenting={false}
      />
      <div class="row">
        {stage < stages.length && (
          <a
            class={`button ${hasHeld(assignment, stage) ? "primary" : ""}`}
            href={linkTo(`assignments/${id}/${stage + 1}`)}
          >
            Next stage
          </a>
        )}
        <button type="button" onClick={() => setIsHandingIn(true)}>
          {live.student?.view ? "Preview my hand-in" : "Hand in"}
        </button>
      </div>
      {isHandingIn && (
        <HandInDialog
          {...{ assignment, project, task }}
          onClose={() => setIsHandingIn(false)}
        />
      )}
    </article>
  );
}
