import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Player } from "../../runs/player.ts";
import type { CloseUp } from "../../scenes/geometry.ts";
import type { Face } from "../world/face.ts";
import { usePlayer } from "../world/use_player.ts";
import { WorldView } from "../world/world_view.tsx";

interface WhatIfViewProps {
  readonly face: Face;
  readonly real: Player;
  readonly without: string;
  readonly closeUp: CloseUp | undefined;
  readonly onClose: () => void;
}

/** Replays a copy of a run, with and without an override. The real run is only read, and once. */
export function WhatIfView(
  { face, real, without, closeUp, onClose }: WhatIfViewProps,
): JSX.Element {
  const spec = useMemo(() => ({ ...real.spec, history: real.history }), []);
  const copy = usePlayer(face, spec);
  const scene = useMemo(() => face.createScene(copy).closeUpOn(closeUp), [copy]);
  useLayoutEffect(() => {
    copy.setSpeed(real.speed);
    void copy.started.then(() => copy.play());
  }, [copy]);
  return (
    <WorldView
      {...{ face, scene, closeUp }}
      player={copy}
      whatIf={without}
      onCloseWhatIf={onClose}
      hidesHud
    />
  );
}
