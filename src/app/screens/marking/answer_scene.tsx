import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import type { Code } from "../../../compiler/code.ts";
import { OWN_FACES } from "../assignments/own_world.ts";
import { StageScenes } from "../assignments/stage_scenes.tsx";
import { ProjectRun } from "../../editor/panels/project_run.tsx";
import { markable } from "./page_tasks.ts";

/** It outlasts the view, so that a teacher sees one stage in student after student. */
const chosenStage = signal<number>();

interface AnswerSceneProps {
  readonly taskId: string;
  readonly code: Code;
  readonly compiled: Compiled;
  readonly pictures: Record<string, string>;
}

/** A student's code at work. A world that starts empty is begun as a stage's scene begins. */
export function AnswerScene({ taskId, code, compiled, pictures }: AnswerSceneProps): JSX.Element {
  const take = useMemo(() => ({ code, compiled, plays: true }), [code, compiled]);
  const assignment = markable.assignments.find(({ id, world = "" }) =>
    id === taskId && world in OWN_FACES
  );
  const stages =
    assignment?.stages.flatMap(({ title, scene }, at) =>
      scene ? [{ title, number: at + 1 }] : []
    ) ?? [];
  if (!assignment || stages.length === 0) return <ProjectRun {...take} pictures={pictures} />;
  const stage = (stages.find(({ number }) => number === chosenStage.value) ?? stages[0]).number;
  return (
    <>
      <select
        aria-label="Stage's scene"
        value={stage}
        onChange={(event) => chosenStage.value = Number(event.currentTarget.value)}
      >
        {stages.map(({ title, number }) => (
          <option key={number} value={number}>Stage {number}: {title}</option>
        ))}
      </select>
      <StageScenes key={stage} {...{ assignment, stage, pictures, take }} caption="Theirs" />
    </>
  );
}
