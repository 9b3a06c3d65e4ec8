/** What an actor shows of itself besides its place: health, fruit, a heading. */
export type Looks = Record<string, number | string | boolean>;

/** One actor as a scene sees it. */
export interface ActorView {
  readonly id: number;
  /** The name of its class. */
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly looks: Looks;
}

/** Something that happened to an actor, for a scene to animate or a screen reader to say. */
export interface WorldEvent {
  readonly type: string;
  readonly actor: number;
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** The id of the other actor involved, if there is one. */
  readonly other?: number;
  readonly amount?: number;
}

/** A world at one moment, as plain data. Scenes, text, plots and tests all read this. */
export interface Frame<Status = unknown> {
  readonly tick: number;
  readonly isOver: boolean;
  readonly actors: readonly ActorView[];
  /** What happened since the frame before. */
  readonly events: readonly WorldEvent[];
  /** What this kind of world says about itself as a whole. */
  readonly status: Status;
}
