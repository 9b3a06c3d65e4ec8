import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { RunSpec } from "../../runs/run_spec.ts";
import type { Face } from "../world/face.ts";
import { useFace } from "../world/faces.ts";
import { usePlayer } from "../world/use_player.ts";
import { useScene, WorldView } from "../world/world_view.tsx";
import { Placer } from "./placer.tsx";
import { usePrinted } from "./use_printed.ts";

interface TestbedProps {
  /** Each new object starts a new run. */
  readonly spec: RunSpec;
  /** How many ticks it plays by itself. */
  readonly ticks: number;
  readonly speed?: number;
  /** Leaves out the world's own buttons and the placing. */
  readonly isBare?: boolean;
}

/** A world with a learner's classes in it, and what they log. */
export function Testbed(props: TestbedProps): JSX.Element {
  const face = useFace(props.spec.world);
  return <div class="testbed">{face && <LiveWorld face={face} {...props} />}</div>;
}

function LiveWorld(props: TestbedProps & { face: Face }): JSX.Element {
  const { face, spec, ticks, speed = 1, isBare } = props;
  const player = usePlayer(face, spec);
  const scene = useScene(face, player);
  const printed = usePrinted(player);
  const log = useRef<HTMLPreElement>(null);
  const pace = useMemo(() => ({ speed }), []);
  useLayoutEffect(() => {
    player.setSpeed(pace.speed);
    if (ticks > 0) void player.started.then(() => player.play(ticks));
    // The speed that the learner chose outlasts a press of Run.
    return () => void (pace.speed = player.speed);
  }, [player]);
  useLayoutEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [printed]);
  return (
    <>
      {!isBare && <Placer player={player} scene={scene} />}
      <WorldView
        {...{ face, player, scene }}
        hidesHud={isBare}
        picksOnClick={isBare || !face.Hud}
      />
      {printed.length > 0 && (
        <pre class="testbed-log" ref={log} role="group" aria-label="Output" tabIndex={0}>
          {printed.join("\n")}
        </pre>
      )}
    </>
  );
}
