import type { JSX } from "preact";
import { codeOf, predictionOf, type Step } from "../../../course/lesson.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { type SourceBlock, SourceBlockView } from "./source_block.tsx";

interface StepProgramProps {
  readonly step: Step;
  readonly sources: readonly SourceBlock[];
  readonly isRevealed: boolean;
  /** The step's code, or the learner's version of it once they have pressed Run. */
  readonly program: GuestProgram;
}

/** The X-ray of a step that has no world. Until the step is revealed, it shows only the code. */
export function StepProgram({ step, sources, isRevealed, program }: StepProgramProps): JSX.Element {
  const panels = useLoaded(() => import("../../editor/panels/program_view.tsx"), "program");
  // After a prediction or a change, the result is what matters first.
  const opening = predictionOf(step) || program !== step.program ? "end" : "start";
  // Beside Java, the two listings are, so the X-ray waits for its button.
  const isComparison = codeOf(step, "java", "run") !== undefined;
  return (
    <div class="lesson-stage step-program">
      {(!isRevealed || isComparison) && (
        <div class="step-sources">
          {sources.map((block) => <SourceBlockView key={block.line} {...{ block, step }} />)}
        </div>
      )}
      {isRevealed
        ? panels && (
          <panels.ProgramView program={program} xrayAt={isComparison ? undefined : opening} />
        )
        : <p class="faint">The program waits for the prediction.</p>}
    </div>
  );
}
