import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { CloseUp } from "../../scenes/geometry.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";
import { Icon } from "../shell/icon.tsx";
import { IconButton } from "../shell/icon_button.tsx";
import { TakesKeys, useKeys } from "../shell/use_keys.ts";
import { useLoaded } from "../shell/use_loaded.ts";
import { useRoom } from "../shell/use_room.ts";
import type { XrayPreset } from "./xray_preset.ts";
import type { Face } from "./face.ts";
import { Announcer, TextView } from "./narration.tsx";
import { Stage } from "./stage.tsx";
import { Transport } from "./transport.tsx";
import { useSceneEvents } from "./use_scene_events.ts";
import { lineWords } from "../../compiler/advice/diagnostic.ts";

export interface WorldViewProps<Status> {
  readonly face: Face<Status>;
  readonly playback: Playback<Status>;
  readonly scene: WorldScene<Status>;
  /** The panel beside the scene. The X-ray takes its place while it is on. */
  readonly side?: ComponentChildren;
  /** What lies over the scene: a result, a hint. */
  readonly children?: ComponentChildren;
  /** Replaces the usual restart, which replays the same spec. */
  readonly onRestart?: () => void;
  /** With this, a click on an actor turns the X-ray on. Games that use clicks leave it out. */
  readonly picksOnClick?: boolean;
  /** How the X-ray opens. */
  readonly xray?: XrayPreset;
  /** An override to start with switched off, in a second scene beside the first. */
  readonly whatIf?: string;
  /** Hears that the second scene was closed. */
  readonly onCloseWhatIf?: () => void;
  /** The part of the world that a second scene shows. */
  readonly closeUp?: CloseUp;
  /** Leaves out the world's own buttons, where the user is only to watch. */
  readonly hidesHud?: boolean;
  /** Shown in place of the controls, while the user may not use them. */
  readonly lock?: string;
}

/** The scene for a run, made once. */
export function useScene<Status>(
  face: Face<Status>,
  playback: Playback<Status>,
): WorldScene<Status> {
  return useMemo(() => face.createScene(playback), [playback]);
}

/** A running world with all that goes round it: controls, text view and X-ray. */
export function WorldView<Status>(props: WorldViewProps<Status>): JSX.Element {
  const { face, playback, closeUp } = props;
  const [asked, setAsked] = useState<{ readonly of: Playback; readonly without: string }>();
  const without = asked?.of === playback ? asked.without : undefined;
  const whatIf = useLoaded(() => without ? import("../xray/what_if_view.tsx") : undefined, without);
  const takesKeys = useContext(TakesKeys);
  const { passed } = playback;
  const stopped = useLoaded(
    () => passed && import("../editor/panels/world_debugger.tsx"),
    passed === undefined,
  );
  const ask = (override: string): void => {
    playback.pause();
    setAsked({ of: playback, without: override });
  };
  return (
    <>
      {whatIf && without && (
        <whatIf.WhatIfView
          {...{ face, without, closeUp }}
          real={playback}
          onClose={() => setAsked(undefined)}
        />
      )}
      {stopped && passed && (
        <stopped.WorldDebugger key={passed.moment} {...{ playback, passed }} clock={face.clock} />
      )}
      <TakesKeys.Provider value={takesKeys && without === undefined && passed === undefined}>
        <RunningWorld {...props} isHidden={(whatIf ?? stopped) !== undefined} onWhatIf={ask} />
      </TakesKeys.Provider>
    </>
  );
}

interface RunningWorldProps<Status> extends WorldViewProps<Status> {
  /** It waits out of sight, exactly as it is, while a what-if or the debugger works on a copy. */
  readonly isHidden: boolean;
  readonly onWhatIf: (override: string) => void;
}

function RunningWorld<Status>(props: RunningWorldProps<Status>): JSX.Element {
  const { face, playback, scene, side, children, onRestart, picksOnClick = false } = props;
  const [showsText, setShowsText] = useState(false);
  const [without, setWithout] = useState(props.whatIf);
  useLayoutEffect(() => setWithout(props.whatIf), [props.whatIf, playback]);
  const isXrayOn = playback.watching !== undefined;
  const xray = useLoaded(() => isXrayOn ? import("../xray/panel.tsx") : undefined, isXrayOn);
  const twins = useLoaded(() => without ? import("../xray/twin.tsx") : undefined, without);
  const closeWhatIf = props.onCloseWhatIf ?? ((): void => setWithout(undefined));
  const layout = without ? "with-twin" : isXrayOn ? "with-xray" : side ? "with-side" : "";
  const toggleXray = (): void => {
    if (without) closeWhatIf();
    if (!without || !playback.watching) void playback.watch(playback.watching ? undefined : {});
  };
  useKeys({
    x: props.lock ? undefined : toggleXray,
    t: () => setShowsText(!showsText),
    Escape: props.onCloseWhatIf,
  });
  usePicking(playback, scene, picksOnClick);
  useRoom(isXrayOn);
  return (
    <div class={`world-view ${layout}`} hidden={props.isHidden}>
      <section class="world-main" aria-label={face.title}>
        {face.Hud && !props.hidesHud && <face.Hud playback={playback} scene={scene} />}
        <div class="world-stages">
          <Stage
            scene={scene}
            label={`${face.title}. The text view describes it.`}
            backdrop={face.backdrop}
          >
            {face.Overlay && !without && <face.Overlay playback={playback} scene={scene} />}
            {without ? <p class="stage-caption">As written</p> : children}
            {playback.failure && (
              <p class="warning stage-failure" role="alert">
                {playback.failure.line !== undefined &&
                  `${lineWords(playback.failure.file, playback.failure.line)}: `}
                {playback.failure.message}
              </p>
            )}
          </Stage>
          {twins && without && (
            <twins.Twin
              face={face}
              original={playback}
              closeUp={props.closeUp}
              without={without}
              onClose={closeWhatIf}
            />
          )}
          {showsText && <TextView face={face} playback={playback} />}
        </div>
        {props.lock
          ? <p class="transport locked">{props.lock}</p>
          : (
            <Transport face={face} playback={playback} onRestart={onRestart}>
              <IconButton
                icon="text"
                label="Text view"
                shortcut="T"
                pressed={showsText}
                onClick={() => setShowsText(!showsText)}
              />
              <button
                type="button"
                aria-pressed={layout === "with-xray"}
                title="X"
                onClick={toggleXray}
              >
                <Icon name="xray" />X-ray
              </button>
            </Transport>
          )}
        <Announcer face={face} playback={playback} />
      </section>
      {side && <div class="world-side stack" hidden={layout !== "with-side"}>{side}</div>}
      {xray && !without && (
        <xray.XrayPanel
          playback={playback}
          scene={scene}
          preset={props.xray}
          clock={face.clock}
          onWhatIf={props.onWhatIf}
        />
      )}
    </div>
  );
}

/** A click follows the actor under it. Clicking again goes on to whoever shares its place. */
function usePicking(playback: Playback, scene: WorldScene, picksOnClick: boolean): void {
  const press = useRef<Event>(null);
  useSceneEvents(scene, {
    pointerdown: (_point, event) => press.current = event,
    click: (point, event) => {
      // Later, so that every other handler has had its chance to claim the click.
      setTimeout(() => {
        const { watching } = playback;
        const isClaimed = event.defaultPrevented || press.current?.defaultPrevented;
        if (isClaimed || (watching === undefined && !picksOnClick)) return;
        const ids = scene.cast.near(point).map(({ id }) => id);
        const follow = ids[(ids.indexOf(watching?.follow ?? 0) + 1) % ids.length];
        if (follow !== undefined) void playback.watch({ ...watching, follow, inspect: undefined });
      });
    },
  });
}
