import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import type { Evidence } from "../../../course/assignment.ts";
import type { StageResult } from "../../../marking/assignment_task.ts";
import { filmOf } from "../../../runs/film.ts";
import { Playback } from "../../../runs/playback.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import type { Face } from "../../world/face.ts";
import { Stage } from "../../world/stage.tsx";
import { usePlayback } from "../../world/use_playback.ts";
import { useScene, WorldView } from "../../world/world_view.tsx";
import { OWN_FACES, specOf } from "./own_world.ts";

const ON_THE_CALLS = { tab: "calls" } as const;

interface ViolationDialogProps {
  readonly world: string;
  readonly result: StageResult;
  readonly compiled: Compiled;
  readonly onClose: () => void;
}

/** The smallest world that goes wrong, beside the right run, at the first tick that differs. */
export function ViolationDialog(
  { world, result, compiled, onClose }: ViolationDialogProps,
): JSX.Element {
  return (
    <Dialog title="Where it first goes wrong" onClose={onClose}>
      <div class="fault">
        <p>
          <b>
            <MarkedWords text={`${result.title}.`} />
          </b>{" "}
          <MarkedWords text={result.feedback!} />
        </p>
        <BothRuns face={OWN_FACES[world]} evidence={result.evidence!} compiled={compiled} />
      </div>
    </Dialog>
  );
}

function BothRuns(
  { face, evidence, compiled }: { face: Face; evidence: Evidence; compiled: Compiled },
): JSX.Element {
  const { setup, rightRun, culprit } = evidence;
  const spec = useMemo(() => specOf(setup, compiled), []);
  const theirs = usePlayback(face, spec, { follow: culprit });
  const right = useMemo(() => {
    const [, width, height] = setup.numbers;
    const frames = rightRun.map((actors, tick) => ({
      tick,
      actors,
      isOver: false,
      events: [],
      status: { width, height },
    }));
    return new Playback({ ...spec, program: undefined }, face.ticksPerSecond, () => filmOf(frames));
  }, []);
  const [theirScene, rightScene] = [useScene(face, theirs), useScene(face, right)];
  const last = rightRun.length - 1;
  useLayoutEffect(() => {
    const stopFollowing = theirs.onReport(({ frame }) => void right.seek(frame.tick));
    void theirs.started.then(() => theirs.seek(Math.max(0, last - 1))).then(() =>
      last > 0 ? theirs.step() : undefined
    );
    return stopFollowing;
  }, []);
  return (
    <>
      <Stage scene={rightScene} label="The right run" backdrop={face.backdrop}>
        <p class="stage-caption">By the rules: {face.clock(right.tick).toLowerCase()}</p>
      </Stage>
      <WorldView face={face} playback={theirs} scene={theirScene} xray={ON_THE_CALLS} picksOnClick>
        <p class="stage-caption">Yours</p>
      </WorldView>
    </>
  );
}
