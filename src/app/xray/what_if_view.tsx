import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { CloseUp } from "../../scenes/geometry.ts";
import type { Face } from "../world/face.ts";
import { usePlayback } from "../world/use_playback.ts";
import { WorldView } from "../world/world_view.tsx";

interface WhatIfViewProps {
  readonly face: Face;
  readonly real: Playback;
  readonly without: string;
  readonly closeUp: CloseUp | undefined;
  readonly onClose: () => void;
}

/** Replays a copy of a run, with and without an override. The real run is only read, and once. */
export function WhatIfView(
  { face, real, without, closeUp, onClose }: WhatIfViewProps,
): JSX.Element {
  const spec = useMemo(() => ({ ...real.spec, history: real.history }), []);
  const copy = usePlayback(face, spec);
  const scene = useMemo(() => face.createScene(copy).closeUpOn(closeUp), [copy]);
  useLayoutEffect(() => {
    copy.setSpeed(real.speed);
    void copy.started.then(() => copy.play());
  }, [copy]);
  return (
    <WorldView
      {...{ face, scene, closeUp }}
      playback={copy}
      whatIf={without}
      onCloseWhatIf={onClose}
      hidesHud
    />
  );
}
