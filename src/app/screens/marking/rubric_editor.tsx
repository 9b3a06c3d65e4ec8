import type { JSX } from "preact";
import { MAX_POINTS } from "../../../marking/grades/grades.ts";
import type { RubricLine } from "../../../course/assignment.ts";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { notify } from "../../shell/notices.tsx";
import { changeRubric, gradingSlot } from "./grading.ts";
import { PointsField } from "./points_field.tsx";

const NEW_LINE = { title: "Clear code", outOf: 5 };
const MAX_TITLE_CHARACTERS = 80;

/** The teacher's own rubric lines. An assignment brings more of its own. */
export function RubricEditor(): JSX.Element {
  const add = (line: RubricLine): void => changeRubric((lines) => [...lines, line]);
  const change = (id: string, to: Partial<RubricLine>): void =>
    changeRubric((lines) => lines.map((it) => it.id === id ? { ...it, ...to } : it));
  const remove = (line: RubricLine): void => {
    changeRubric((lines) => lines.filter(({ id }) => id !== line.id));
    notify(`“${line.title}” is removed.`, { undo: () => add(line) });
  };
  return (
    <section class="card stack rubric-editor">
      <h2>Your rubric</h2>
      <p class="faint">
        Lines that you score yourself, beside each student's code, diagram and scene.
      </p>
      {gradingSlot.value.rubric.map((line, at) => (
        <div key={line.id} class="row">
          <input
            aria-label={`Rubric line ${at + 1}`}
            maxLength={MAX_TITLE_CHARACTERS}
            value={line.title}
            onInput={(event) => change(line.id, { title: event.currentTarget.value })}
          />
          out of
          <PointsField
            label={`Points for line ${at + 1}`}
            value={line.outOf}
            most={MAX_POINTS}
            onChange={(outOf = line.outOf) => change(line.id, { outOf })}
          />
          <IconButton icon="close" label={`Remove line ${at + 1}`} onClick={() => remove(line)} />
        </div>
      ))}
      <div class="row">
        <button type="button" onClick={() => add({ ...NEW_LINE, id: String(Date.now()) })}>
          <Icon name="plus" />Add a line
        </button>
      </div>
    </section>
  );
}
