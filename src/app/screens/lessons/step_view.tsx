import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasScene, isPlainProgram, type Lesson, type Step } from "../../../course/lesson.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { loadFace } from "../../world/faces.ts";
import type { ScratchPad } from "../workshop/scratch_pad.ts";
import { useTake } from "../workshop/use_take.ts";
import { Aims } from "./aims.tsx";
import { arrange, ONE_COLUMN } from "./arrangement.ts";
import { PredictionView } from "./prediction_view.tsx";
import { changeDraftOf } from "./progress.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { SourceBlockView } from "./source_block.tsx";
import { StepProgram } from "./step_program.tsx";
import { StepScene } from "./step_scene.tsx";
import type { Answering } from "./use_answering.ts";

interface StepViewProps {
  readonly lesson: Lesson;
  readonly step: Step;
  readonly answering: Answering;
  /** With this, the code on show is the lesson's own and not what is saved. */
  readonly presenterPad: ScratchPad | undefined;
  readonly children?: ComponentChildren;
}

/** One step: its text on one side, and its scene and source on the other. */
export function StepView(
  { lesson, step, answering, presenterPad, children }: StepViewProps,
): JSX.Element {
  const { isRevealed } = answering;
  const { scene } = step;
  const face = useLoaded(() => scene && loadFace(scene.spec.world), scene);
  const { inText, underScene } = arrange(step, isRevealed, matchMedia(ONE_COLUMN).matches);
  const saved = useMemo(() => changeDraftOf(lesson, step), []);
  const draft = saved && (presenterPad?.standInFor(saved) ?? saved);
  const [take, play] = useTake(draft, { isStarterShown: true });
  const program = take.compiled?.program ?? step.program;
  const live = draft && { draft, running: take.source, play };
  return (
    <>
      <article class="lesson-text" tabIndex={0} aria-label="The text of this step">
        <h2>{step.title}</h2>
        {inText.map((block) => {
          const key = step.blocks.indexOf(block);
          if (block.type === "prose") return <RichText key={key} html={block.html} />;
          if (block.type !== "prediction") {
            return <SourceBlockView key={key} {...{ block, step, live, isRevealed }} />;
          }
          return <PredictionView key={key} prediction={block.prediction} answering={answering} />;
        })}
        {step === lesson.steps[0] && <Aims lesson={lesson} />}
        {children}
      </article>
      {isPlainProgram(step) && !take.isComing && (
        <StepProgram {...{ step, isRevealed }} program={program!} sources={underScene} />
      )}
      {face && hasScene(step) && !take.isComing && (
        <StepScene {...{ face, step, isRevealed, program, live }} sources={underScene} />
      )}
    </>
  );
}
