import { InputError } from "../../../../core/input_error.ts";
import { withCommas } from "../../../../core/with_commas.ts";
import { MAX_PIXEL, MIN_PIXEL } from "../../../../formats/pixel.ts";
import { tracked } from "../../../../runs/tracked.ts";
import type { Point } from "../../../../scenes/geometry.ts";
import { type Row, shadowLifeRecipe, Walker } from "../../../../worlds/shadowlife/mod.ts";
import { isWithin, type Region, shifted } from "./region.ts";

/** The editor and its drafts hold this many actors. A larger file can still be run. */
export const MAX_EDITED_ROWS = 5_000;
export const EDITOR_LIMIT = `The editor holds ${withCommas(MAX_EDITED_ROWS)} actors.`;
const MAX_UNDO_STEPS = 200;

export const WALKER_KINDS: readonly string[] = shadowLifeRecipe.kinds
  .filter((kind) => kind.prototype instanceof Walker).map(({ name }) => name);

/** The rows of a world that is being built. Every change keeps the order of the other rows. */
export class Board {
  @tracked
  accessor rows: readonly Row[] = [];
  /** As they were at the last `commit`. */
  committed: readonly Row[];
  @tracked
  private accessor past: (readonly Row[])[] = [];
  @tracked
  private accessor future: (readonly Row[])[] = [];

  constructor(rows: readonly Row[], readonly palette: readonly string[]) {
    this.rows = this.committed = rows;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  rowsIn(region: Region): Row[] {
    return this.rows.filter((row) => isWithin(row, region));
  }

  /** Unless it stacks, a walker takes the row of a walker there, and a fixture that of a fixture. */
  paint(kind: string, { x, y }: Point, stacks: boolean): void {
    const isRival = (row: Row): boolean =>
      row.x === x && row.y === y && WALKER_KINDS.includes(row.kind) === WALKER_KINDS.includes(kind);
    const rival = stacks ? -1 : this.rows.findLastIndex(isRival);
    if (rival < 0) this.append([{ kind, x, y }]);
    else if (this.rows[rival].kind !== kind) this.replace(this.rows.with(rival, { kind, x, y }));
  }

  /** Takes the newest actor off a tile. */
  erase(tile: Point): void {
    const newest = this.rows.findLastIndex((row) => isWithin(row, [tile, tile]));
    if (newest >= 0) this.replace(this.rows.toSpliced(newest, 1));
  }

  clear(region: Region): void {
    const kept = this.rows.filter((row) => !isWithin(row, region));
    if (kept.length < this.rows.length) this.replace(kept);
  }

  /** Moves what was in the region at the last commit, so that a drag picks up nothing on its way. */
  move(region: Region, by: Point): void {
    this.replace(this.committed.map((row) => isWithin(row, region) ? shifted(row, by) : row));
  }

  append(rows: readonly Row[]): void {
    this.replace([...this.rows, ...rows]);
  }

  replace(rows: readonly Row[]): void {
    this.check(rows);
    this.rows = rows;
  }

  /** Throws an `InputError` if the board cannot hold those rows. */
  check(rows: readonly Row[]): void {
    if (rows.length > MAX_EDITED_ROWS) throw new InputError(EDITOR_LIMIT);
    for (const { kind, x, y } of rows) {
      if (!this.palette.includes(kind)) throw new InputError(`This puzzle allows no ${kind}.`);
      if (Math.min(x, y) < MIN_PIXEL || Math.max(x, y) > MAX_PIXEL) {
        throw new InputError("That position is too far away for a world file.");
      }
    }
  }

  /** Makes all changes since the last commit one step of undo, or part of the last step. */
  commit(joinsLastStep = false): void {
    if (JSON.stringify(this.rows) === JSON.stringify(this.committed)) return this.abandon();
    if (!joinsLastStep) this.past = [...this.past, this.committed].slice(-MAX_UNDO_STEPS);
    this.future = [];
    this.committed = this.rows;
  }

  /** Drops all changes since the last commit. */
  abandon(): void {
    this.rows = this.committed;
  }

  undo(): void {
    if (!this.canUndo) return;
    this.future = [...this.future, this.committed];
    this.rows = this.committed = this.past.at(-1)!;
    this.past = this.past.slice(0, -1);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.past = [...this.past, this.committed];
    this.rows = this.committed = this.future.at(-1)!;
    this.future = this.future.slice(0, -1);
  }
}
