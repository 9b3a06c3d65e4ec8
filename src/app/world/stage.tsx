import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gamePool } from "../../scenes/game_pool.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";

interface StageProps {
  readonly scene: WorldScene;
  readonly label: string;
  readonly backdrop: string;
  /** What lies over the scene. */
  readonly children?: ComponentChildren;
}

/** The element that holds a scene's canvas. Its scene hangs on it, for tests and the console. */
export type SceneHost = HTMLDivElement & { scene?: WorldScene };

const hosts = new WeakMap<WorldScene, SceneHost>();

/** A scene's canvas, filling the space that it is given. */
export function Stage({ scene, label, backdrop, children }: StageProps): JSX.Element {
  const host = useRef<SceneHost>(null);
  useLayoutEffect(() => {
    host.current!.scene = scene;
    hosts.set(scene, host.current!);
    return gamePool.show(scene, host.current!);
  }, [scene]);
  return (
    <div class="stage" style={{ background: backdrop }}>
      <div class="stage-canvas" ref={host} role="img" aria-label={label} tabIndex={-1} />
      {children}
    </div>
  );
}

/** The element that a staged scene is drawn in. */
export function hostOf(scene: WorldScene): SceneHost | undefined {
  return hosts.get(scene);
}
