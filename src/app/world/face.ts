import type { JSX } from "preact";
import type { Frame, WorldEvent } from "../../core/frame.ts";
import type { Playback } from "../../runs/playback.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";

export interface HudProps<Status> {
  readonly playback: Playback<Status>;
  readonly scene: WorldScene<Status>;
}

/** All that the app needs to show one kind of world, on its own screen, in a lesson or anywhere. */
export interface Face<Status = unknown> {
  readonly title: string;
  /** The pace at normal speed. */
  readonly ticksPerSecond: number;
  /** The multiples of that pace on offer, slowest first. It includes 1. */
  readonly speeds: readonly number[];
  /** The colour around the scene. */
  readonly backdrop: string;
  /** Whether Space is the world's own key while it plays, so that only P pauses. */
  readonly ownsSpace?: boolean;
  /** Whether a frame shows a card of its own with which the player starts. */
  hasTitleScreen?(frame: Frame<Status>): boolean;
  createScene(playback: Playback<Status>): WorldScene<Status>;
  /** A moment in the world's own words, such as `Turn 12`. */
  clock(tick: number): string;
  /** The whole frame as lines of text. */
  describe(frame: Frame<Status>): readonly string[];
  /** What a screen reader says of an event, if anything. */
  announce(event: WorldEvent): string | undefined;
  /** What belongs above the scene wherever it is shown, such as the lawn's buttons. */
  Hud?(props: HudProps<Status>): JSX.Element | null;
  /** What lies over the scene wherever it is shown, such as a game's labels. */
  Overlay?(props: HudProps<Status>): JSX.Element | null;
}
