/** What a player can ask for. It takes effect at once, between two ticks. */
export type LawnCommand =
  | { readonly type: "plant"; readonly kind: string; readonly x: number; readonly y: number }
  | { readonly type: "dig"; readonly x: number; readonly y: number }
  /** Without an id it collects every pickup. */
  | { readonly type: "collect"; readonly id?: number }
  | { readonly type: "autoCollect"; readonly on: boolean };

export type Outcome = "playing" | "won" | "lost";

/** One button of the seed panel. Times are in ticks. */
export interface PacketStatus {
  readonly kind: string;
  readonly cost: number;
  readonly recharge: number;
  readonly wait: number;
}

export interface WavesStatus {
  readonly begun: number;
  /** Left out in the endless mode. */
  readonly total?: number;
  /** The waves begun, plus the part of the wait for the next that has passed. */
  readonly progress: number;
  readonly bigOnes: readonly number[];
  /** Set in the seconds before a wave that deserves it. */
  readonly warning?: "big" | "last" | "boss";
}

/** How the last attempt to plant or dig went. */
export interface Reply {
  /** Counts the attempts, so that two equal replies can be told apart. */
  readonly number: number;
  /** Why nothing was done. Left out if the command was carried out. */
  readonly refusal?: string;
}

/** What has happened so far, with counts by class. */
export interface Tally {
  readonly planted: Record<string, number>;
  readonly spawned: Record<string, number>;
}

/** A zombie that is on its way. */
export interface Arrival {
  readonly kind: string;
  readonly lane: number;
  readonly tick: number;
}

/** A game in progress, as plain data. */
export interface SavedGame extends Tally {
  readonly version: number;
  readonly seed: number;
  readonly level: number;
  readonly ticks: number;
  readonly sun: number;
  /** Ticks until each kind of plant is ready again. */
  readonly waits: Record<string, number>;
  readonly wave: number;
  readonly countdown: number;
  readonly queue: readonly Arrival[];
  readonly actors: readonly { readonly kind: string; readonly x: number; readonly y: number }[];
}

export interface LawnStatus extends Tally {
  /** 0 on a practice lawn or a planned one. */
  readonly level: number;
  readonly outcome: Outcome;
  readonly sun: number;
  readonly autoCollect: boolean;
  readonly packets: readonly PacketStatus[];
  /** Left out on a practice lawn. */
  readonly waves?: WavesStatus;
  readonly reply: Reply;
  /** The game as it stands, if the settings asked for it. */
  readonly saved?: SavedGame;
}
