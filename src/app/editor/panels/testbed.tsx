import { untracked } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Playback } from "../../../runs/playback.ts";
import { OWN_GAME, type RunSpec } from "../../../runs/run_spec.ts";
import type { Face } from "../../world/face.ts";
import { useFace } from "../../world/faces.ts";
import { usePlayback } from "../../world/use_playback.ts";
import { useScene, WorldView } from "../../world/world_view.tsx";
import { Ending } from "./ending.tsx";
import { OpensOnXray } from "./on_show.ts";
import { Output } from "./output.tsx";
import { Placer } from "./placer.tsx";

interface TestbedProps {
  /** Each new object starts a new run. */
  readonly spec: RunSpec;
  /** How many ticks it plays by itself. */
  readonly ticks: number;
  readonly speed?: number;
  /** Leaves out the world's own buttons and the placing. */
  readonly isBare?: boolean;
  /** More controls, for the end of the row above the scene. */
  readonly children?: ComponentChildren;
}

/** A world with a learner's classes in it, and what they log. */
export function Testbed(props: TestbedProps): JSX.Element {
  const face = useFace(props.spec.world);
  return (
    <div class="testbed">{face && <LiveWorld key={props.spec.world} face={face} {...props} />}</div>
  );
}

function LiveWorld(props: TestbedProps & { face: Face }): JSX.Element {
  const { face, spec, ticks, speed = 1, isBare } = props;
  // The speed and the X-ray that the learner chose outlast a press of Run.
  const previous = useRef<Playback>(null);
  const opensOnXray = useContext(OpensOnXray);
  const watch = untracked(() => previous.current?.watching ?? (opensOnXray ? {} : undefined));
  const playback = usePlayback(face, spec, watch && { follow: watch.follow });
  const scene = useScene(face, playback);
  const { printed } = playback;
  useLayoutEffect(() => {
    playback.setSpeed(previous.current?.speed ?? speed);
    previous.current = playback;
    if (opensOnXray) void playback.started.then(() => followOwnActor(playback));
    if (ticks > 0) void playback.started.then(() => playback.play(ticks));
  }, [playback]);
  return (
    <>
      {!isBare && spec.world !== OWN_GAME && (
        <Placer playback={playback} scene={scene}>{props.children}</Placer>
      )}
      {spec.world === OWN_GAME && props.children && <div class="placer row">{props.children}</div>}
      <WorldView
        {...{ face, playback, scene }}
        hidesHud={isBare}
        picksOnClick={isBare || !face.Hud}
      >
        <Ending playback={playback} />
      </WorldView>
      {printed.length > 0 && <Output lines={printed} />}
    </>
  );
}

/** Turns the X-ray on the first object whose class the learner wrote. */
function followOwnActor(playback: Playback): void {
  const classes = playback.spec.program?.index.classes ?? [];
  const own = playback.frame?.actors.find(({ kind }) => classes.some(({ name }) => name === kind));
  if (own) void playback.watch({ follow: own.id });
}
