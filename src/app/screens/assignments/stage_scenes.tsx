import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Assignment } from "../../../course/assignment.ts";
import type { Scene } from "../../../course/lesson.ts";
import type { RunSpec } from "../../../runs/run_spec.ts";
import type { ProjectTake } from "../projects/panels.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { Output } from "../../editor/panels/output.tsx";
import { ProjectRun } from "../../editor/panels/project_run.tsx";
import type { Face } from "../../world/face.ts";
import { useFace } from "../../world/faces.ts";
import { Stage } from "../../world/stage.tsx";
import { usePlayback } from "../../world/use_playback.ts";
import { useScene, WorldView } from "../../world/world_view.tsx";
import { OWN_FACES, setupLike, specOf } from "./own_world.ts";

interface StageScenesProps {
  readonly assignment: Assignment;
  readonly stage: number;
  readonly pictures: RunSpec["pictures"];
  /** Whose the second scene is. */
  readonly caption: string;
  readonly take: ProjectTake | undefined;
}

/** The finished behaviour, and the student's own code begun in the same way. */
export function StageScenes(
  { assignment, stage, pictures, caption, take }: StageScenesProps,
): JSX.Element {
  const { scene } = assignment.stages[stage - 1];
  const ownFace = OWN_FACES[assignment.world ?? ""];
  const spec = useMemo(() => {
    const setup = scene && ownFace && setupLike(scene);
    return setup && take && { ...specOf(setup, take.compiled), pictures };
  }, [take, pictures]);
  return (
    <div class="stage-scenes">
      {scene && <Finished scene={scene} take={take} />}
      {spec
        ? <Yours caption={caption} face={ownFace} spec={spec} scene={scene!} plays={take!.plays} />
        : take
        ? <ProjectRun {...take} pictures={pictures} />
        : <p class="faint project-waiting">Your own scene comes here, once your code runs.</p>}
    </div>
  );
}

function Finished({ scene, take }: { scene: Scene; take: ProjectTake | undefined }): JSX.Element {
  const face = useFace(scene.spec.world);
  return <div class="finished">{face && <FinishedRun {...{ face, scene, take }} />}</div>;
}

function FinishedRun(
  { face, scene, take }: { face: Face; scene: Scene; take: ProjectTake | undefined },
): JSX.Element {
  const playback = usePlayback(face, scene.spec);
  const drawing = useScene(face, playback);
  const replay = (): Promise<void> =>
    playback.restart().then(() => playback.play(scene.run || Infinity));
  useLayoutEffect(() => void playback.started.then(replay), [take?.plays && take]);
  return (
    <Stage scene={drawing} label="The finished behaviour" backdrop={face.backdrop}>
      <p class="stage-caption what-if">
        Finished
        {playback.isPlaying
          ? (
            <IconButton
              icon="pause"
              label="Pause the finished scene"
              onClick={() => playback.pause()}
            />
          )
          : <IconButton icon="restart" label="Play the finished scene again" onClick={replay} />}
      </p>
    </Stage>
  );
}

function Yours(
  { face, spec, scene, plays, caption }: {
    face: Face;
    spec: RunSpec;
    scene: Scene;
    plays: boolean;
    caption: string;
  },
): JSX.Element {
  const playback = usePlayback(face, spec);
  const drawing = useScene(face, playback);
  useLayoutEffect(() => {
    if (plays) void playback.started.then(() => playback.play(scene.run || Infinity));
  }, [playback]);
  return (
    <div class="testbed">
      <WorldView face={face} playback={playback} scene={drawing} picksOnClick>
        <p class="stage-caption">{caption}</p>
      </WorldView>
      {playback.printed.length > 0 && <Output lines={playback.printed} />}
    </div>
  );
}
