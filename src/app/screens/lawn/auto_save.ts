import type { Report } from "../../../runs/messages.ts";
import type { Playback } from "../../../runs/playback.ts";
import { ENDLESS, type LawnStatus, seconds } from "../../../worlds/lawn/mod.ts";
import { notify } from "../../shell/notices.tsx";
import { store } from "../../storage/browser_store.ts";
import type { Slot } from "../../storage/slot.ts";
import { profileSlot } from "./profile.ts";
import type { Save } from "./saves.ts";
import { minutesAndSeconds } from "./words.ts";

const SAVING_INTERVAL = seconds(3);

/** Saves a game's present as it moves on. Looking back, or an experiment by hand, saves nothing. */
export class AutoSave {
  private readonly era = store.era;
  /** The save that this game came from or last wrote. */
  private known: Save | null;
  /** The present, while it is ahead of the save. */
  private unsaved: LawnStatus | undefined;
  private present: { readonly tick: number; readonly history: string } | undefined;
  private savedTick = 0;

  constructor(
    private readonly playback: Playback<LawnStatus>,
    private readonly slot: Slot<Save | null>,
  ) {
    this.known = slot.value;
    playback.onReport((report) => this.hear(report));
  }

  /** Whether something else has changed the save: another tab, a restart or a restored copy. */
  get isOvertaken(): boolean {
    return this.slot.value?.time !== this.known?.time || store.era !== this.era;
  }

  /** Saves now whatever is waiting for the next interval. */
  flush(): void {
    const status = this.unsaved;
    if (status === undefined || this.isOvertaken) return;
    const before = this.known;
    const time = Math.max(Date.now(), (before?.time ?? 0) + 1);
    this.unsaved = undefined;
    this.savedTick = this.present!.tick;
    this.known = status.saved ? { game: status.saved, time } : null;
    if (before && before.game.ticks > this.savedTick) {
      this.slot.replace(this.known, "rewound");
      const reached = minutesAndSeconds(before.game.ticks);
      notify(`The game goes on from here. The one that reached ${reached} is kept under My work.`, {
        undo: () => this.slot.replace(before, "restored"),
      });
    } else this.slot.set(this.known);
    noteRecords(status);
  }

  private hear({ frame, isAltered, historyChange }: Report<LawnStatus>): void {
    if (isAltered || this.playback.isLookingBack) return this.flush();
    const before = this.present;
    const history = historyChange ? JSON.stringify(this.playback.history) : before?.history ?? "";
    this.present = { tick: frame.tick, history };
    // A game that was only opened is not worth saving.
    if (before === undefined) return void (this.savedTick = frame.tick);
    const hasMoved = history !== before.history;
    if (hasMoved || frame.tick !== before.tick) this.unsaved = frame.status;
    const isDue = frame.tick - this.savedTick >= SAVING_INTERVAL;
    if (hasMoved || isDue || frame.isOver || !this.playback.isPlaying) this.flush();
  }
}

function noteRecords({ level, outcome, waves }: LawnStatus): void {
  profileSlot.update((profile) => ({
    ...profile,
    levelsWon: [...new Set([...profile.levelsWon, ...(outcome === "won" ? [level] : [])])],
    bestWave: Math.max(profile.bestWave, level === ENDLESS ? waves?.begun ?? 0 : 0),
  }));
}
