import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Scene, StagedStep } from "../../../course/lesson.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import type { Face } from "../../world/face.ts";
import { usePlayback } from "../../world/use_playback.ts";
import { WorldView } from "../../world/world_view.tsx";
import type { LiveCode } from "./change_editor.tsx";
import { beginScene, closeUpOf, openScene } from "./direct_scene.ts";
import { type SourceBlock, SourceBlockView } from "./source_block.tsx";

/** A moment to take in the opening picture before anything moves. */
const CURTAIN_MILLISECONDS = 700;

interface StepSceneProps {
  readonly face: Face;
  readonly step: StagedStep;
  readonly sources: readonly SourceBlock[];
  readonly isRevealed: boolean;
  /** The step's code, or the learner's version of it once they have pressed Run. */
  readonly program: GuestProgram | undefined;
  readonly live: LiveCode | undefined;
}

/** A step's world, with its source, X-ray or diagram below. It plays once the step is revealed. */
export function StepScene(props: StepSceneProps): JSX.Element {
  const { face, step, sources, isRevealed, program, live } = props;
  const { scene } = step;
  const [take, setTake] = useState(0);
  const spec = useMemo(() => ({ ...scene.spec, program }), [program, take]);
  const playback = usePlayback(face, spec);
  const closeUp = useMemo(() => closeUpOf(scene), []);
  const shown = useMemo(() => face.createScene(playback).closeUpOn(closeUp), [playback]);
  const opened = useMemo(() => openScene(scene, playback, shown), [playback]);
  const { printed } = playback;
  useEffect(() => {
    if (!isRevealed) return;
    let curtain: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    void opened.then(() => beginScene(scene, playback)).then(() => {
      playback.setSpeed(scene.speed);
      if (!isCurrent || scene.run === 0) return;
      const end = scene.skip + scene.run;
      const isUntouched = (): boolean => playback.tick === scene.skip;
      curtain = setTimeout(() => isUntouched() && playback.play(end), CURTAIN_MILLISECONDS);
    });
    return () => {
      isCurrent = false;
      clearTimeout(curtain);
    };
  }, [playback, isRevealed]);
  // A class may begin to vote on a step that has been played, and then nothing of that may show.
  useEffect(() => isRevealed ? () => setTake((take) => take + 1) : undefined, [isRevealed]);
  const diagram = scene.diagram && <StepDiagram program={program} diagram={scene.diagram} />;
  const quoted = sources.length > 0 && (
    <div class="step-sources">
      {sources.map((block) => (
        <SourceBlockView key={block.line} {...{ block, step, live, isRevealed }} />
      ))}
    </div>
  );
  return (
    <div class="lesson-stage">
      <WorldView
        {...{ face, playback, closeUp }}
        scene={shown}
        side={diagram || quoted || undefined}
        xray={{
          tab: scene.xray,
          keepsTab: scene.xray !== undefined,
          call: scene.at,
          hide: scene.hide,
          only: scene.only,
        }}
        whatIf={isRevealed ? scene.without : undefined}
        hidesHud={!scene.controls}
        lock={isRevealed ? undefined : "The scene waits for the prediction."}
        onRestart={() => setTake(take + 1)}
        picksOnClick={isRevealed && !scene.controls}
      >
        {isRevealed && printed.length > 0 && (
          <pre
            class="step-output"
            role="log"
            aria-label="Output"
            tabIndex={0}
          ><b>Output</b>{["", ...printed].join("\n")}</pre>
        )}
      </WorldView>
    </div>
  );
}

function StepDiagram(
  { program, diagram }: { program?: GuestProgram; diagram: NonNullable<Scene["diagram"]> },
): JSX.Element | null {
  const diagrams = useLoaded(() => import("../classes/diagram_view.tsx"), "diagram");
  const hierarchy = useMemo(() => TEXTBOOK.with(program?.index), [program]);
  return diagrams ? <diagrams.DiagramView hierarchy={hierarchy} choice={diagram} /> : null;
}
