import { signal } from "@preact/signals";
import { countsIn } from "../../../formats/census_table.ts";
import type { Report } from "../../../runs/messages.ts";
import type { Playback } from "../../../runs/playback.ts";
import type { RunSpec } from "../../../runs/run_spec.ts";
import type { ForestStatus } from "../../../worlds/forest/mod.ts";

/** A turn, then the count of each kind. */
export type CensusRow = readonly number[];

type Run = Playback<ForestStatus>;

/**
 * The census of every turn of a run, for the plot and the CSV alike. A jump or a fast run skips
 * turns, so a copy of the run plays those again. Nothing is ever filled in by guessing.
 */
export class CensusLog {
  private readonly seen = new Map<number, CensusRow>();
  /** How many turns from 0 are known, with no gap between them. */
  private readonly knownTurns = signal(0);
  private copy: Run | undefined;
  private filling = Promise.resolve();
  private readonly stopListening: () => void;
  private isClosed = false;

  constructor(private readonly playback: Run, private readonly openCopy: (spec: RunSpec) => Run) {
    this.stopListening = playback.onReport((report) => this.hear(report));
    if (playback.report) this.hear(playback.report);
  }

  /** The turns up to the one on show, as far as they have been counted. */
  get rows(): CensusRow[] {
    const length = Math.min(this.knownTurns.value, this.playback.tick + 1);
    return Array.from({ length }, (_, turn) => this.seen.get(turn)!);
  }

  /** Every turn up to the one on show. It rejects if the copy of the run fails. */
  async allRows(): Promise<CensusRow[]> {
    await this.fill();
    return this.rows;
  }

  close(): void {
    this.isClosed = true;
    this.stopListening();
    this.dropCopy();
  }

  private hear({ frame, historyChange }: Report<ForestStatus>): void {
    if (historyChange) {
      // A change by hand makes a new future, which the copy does not have either.
      for (const turn of this.seen.keys()) if (turn > frame.tick) this.seen.delete(turn);
      this.knownTurns.value = Math.min(this.knownTurns.peek(), frame.tick);
      this.dropCopy();
    }
    this.note(frame);
    // If this fails, the plot stops at the last turn that is known, and the CSV button says why.
    if (this.hasGap) this.fill().catch(() => {});
  }

  private get hasGap(): boolean {
    return !this.isClosed && this.knownTurns.peek() <= this.playback.tick;
  }

  private note({ tick, status }: Report<ForestStatus>["frame"]): void {
    this.seen.set(tick, [tick, ...countsIn(status.census)]);
    let known = this.knownTurns.peek();
    while (this.seen.has(known)) known++;
    this.knownTurns.value = known;
  }

  private fill(): Promise<void> {
    return this.filling = this.filling.catch(() => {}).then(async () => {
      while (this.hasGap) {
        const { spec, history } = this.playback;
        const copy = this.copy ??= this.openCopy({ ...spec, history });
        const turn = this.knownTurns.peek();
        await copy.seek(turn);
        if (copy !== this.copy) continue;
        if (copy.failure || copy.tick !== turn) {
          throw new Error(copy.failure?.message ?? `Turn ${turn} could not be played again.`);
        }
        this.note(copy.frame!);
      }
    });
  }

  private dropCopy(): void {
    this.copy?.close();
    this.copy = undefined;
  }
}
