import { batch } from "@preact/signals";
import { InputError } from "../../../../core/input_error.ts";
import { worldFromText, writeWorld } from "../../../../formats/world_file.ts";
import { tracked } from "../../../../runs/tracked.ts";
import type { Point } from "../../../../scenes/geometry.ts";
import { type Row, TILE_SIZE } from "../../../../worlds/shadowlife/mod.ts";
import { strokeBetween } from "../../../world/stroke.ts";
import type { Board } from "./board.ts";
import { isWithin, offsetBetween, type Region, shifted, topLeftOf } from "./region.ts";

// The tools that are not the name of a class to paint.
export const SELECT = "select";
export const ERASE = "erase";
export const PAN = "pan";

/** Rows measured from the top left of what was copied. Editors share one. */
export class Clipboard {
  @tracked
  accessor rows: readonly Row[] = [];
}

/** What an editor tells its page. */
export interface EditorHost {
  save(rows: readonly Row[], typed: string | undefined): void;
  /** What is typed is about to be discarded. */
  keepTyped(): void;
  refuse(reason: string): void;
}

/** A cursor, a selection and a tool on a board. Mouse, touch and keyboard all drive this. */
export class Editor {
  @tracked
  accessor tool = SELECT;
  @tracked
  accessor stacks = false;
  @tracked
  accessor cursor: Point = { x: 0, y: 0 };
  @tracked
  accessor selection: Region | undefined;
  /** The world's file as it was typed, until the board changes in some other way. */
  @tracked
  accessor typed: string | undefined;
  /** What is wrong with `typed`. While anything is, the board is not that file and stays as it is. */
  @tracked
  accessor mistake: string | undefined;
  /** Whether the last step of undo is typing, so that more typing joins it. */
  private isTyping = false;
  /** What the press under way does as it reaches another tile. */
  private dragTo: ((tile: Point) => void) | undefined;

  constructor(
    readonly board: Board,
    private readonly host: EditorHost,
    readonly clipboard: Clipboard,
    start: Point,
  ) {
    this.tool = board.palette[0];
    this.cursor = start;
  }

  /** The selection, or else the cursor's tile. */
  get target(): Region {
    return this.selection ?? [this.cursor, this.cursor];
  }

  choose(tool: string): void {
    this.change(() => {
      this.tool = tool;
      if (tool !== SELECT && tool !== PAN) this.selection = undefined;
    });
  }

  toggleStacking(): void {
    this.change(() => this.stacks = !this.stacks);
  }

  press(tile: Point, tool: string = this.tool, stacks: boolean = this.stacks): void {
    this.change(() => {
      this.cursor = tile;
      if (tool !== PAN) this.requireSoundFile();
      if (tool === SELECT) this.grab(tile);
      else if (tool === ERASE) this.stroke((each) => this.board.erase(each));
      else if (tool !== PAN) this.stroke((each) => this.board.paint(tool, each, stacks));
    });
  }

  drag(tile: Point): void {
    if (this.dragTo === undefined || isWithin(tile, [this.cursor, this.cursor])) return;
    this.change(() => {
      this.dragTo?.(tile);
      this.cursor = tile;
    });
  }

  release(): void {
    const wasPressed = this.dragTo !== undefined;
    this.dragTo = undefined;
    if (wasPressed) this.edit(() => {});
  }

  /** Forgets the press under way, and the selection. */
  cancel(): void {
    this.dragTo = this.selection = undefined;
    this.change(() => this.board.abandon());
  }

  moveCursor(by: Point, selects: boolean): void {
    this.change(() => {
      const [anchor] = this.target;
      this.cursor = shifted(this.cursor, by);
      this.selection = selects ? [anchor, this.cursor] : undefined;
    });
  }

  /** Moves the target, and all that is on it. */
  nudge(by: Point): void {
    this.edit(() => {
      this.carry(this.target, by);
      this.cursor = shifted(this.cursor, by);
    });
  }

  copy(): void {
    const corner = topLeftOf(this.target);
    const rows = this.board.rowsIn(this.target).map((row) => ({
      ...row,
      ...offsetBetween(corner, row),
    }));
    if (rows.length > 0) this.change(() => this.clipboard.rows = rows);
  }

  cut(): void {
    this.copy();
    this.clear();
  }

  paste(): void {
    const corner = topLeftOf(this.target);
    this.edit(() => this.board.append(this.clipboard.rows.map((row) => shifted(row, corner))));
  }

  clear(): void {
    this.edit(() => this.board.clear(this.target));
  }

  undo(): void {
    this.edit(() => this.board.undo());
  }

  redo(): void {
    this.edit(() => this.board.redo());
  }

  replaceAll(rows: readonly Row[]): void {
    this.edit(() => this.board.replace(rows));
  }

  /** Takes the file's box as it stands. It is saved whether or not it has a mistake. */
  type(text: string): void {
    batch(() => {
      const before = this.board.rows;
      this.readTyped(text, (rows) => this.board.replace(rows));
      this.board.commit(this.isTyping);
      this.isTyping ||= this.board.rows !== before;
      this.host.save(this.board.rows, text);
    });
  }

  discardTyped(): void {
    this.host.keepTyped();
    this.mistake = this.typed = undefined;
    this.host.save(this.board.rows, undefined);
  }

  /** Catches up with what is saved. Another tab's change is one more step, which Undo takes back. */
  follow({ file, typed }: { readonly file: string; readonly typed?: string } = { file: "" }): void {
    if (file !== writeWorld(this.board.committed)) {
      this.dragTo = undefined;
      this.board.rows = worldFromText(file);
      this.board.commit();
    }
    if (typed !== this.typed) this.readTyped(typed, (rows) => this.board.check(rows));
  }

  private readTyped(text: string | undefined, use: (rows: readonly Row[]) => void): void {
    this.typed = text;
    try {
      if (text !== undefined) use(worldFromText(text));
      this.mistake = undefined;
    } catch (error) {
      this.mistake = (error as Error).message;
    }
  }

  private requireSoundFile(): void {
    if (this.mistake) {
      throw new InputError("First fix the mistake under “The file”, or discard it.");
    }
  }

  private stroke(touch: (tile: Point) => void): void {
    this.selection = undefined;
    this.dragTo = (tile) => strokeBetween(this.cursor, tile, TILE_SIZE).forEach(touch);
    touch(this.cursor);
  }

  /** A press on the selection or on an actor drags it. Any other starts a new selection. */
  private grab(start: Point): void {
    const isOnSelection = this.selection !== undefined && isWithin(start, this.selection);
    const region = this.selection = isOnSelection ? this.target : [start, start];
    this.dragTo = this.board.rowsIn(region).length > 0
      ? (tile) => this.carry(region, offsetBetween(start, tile))
      : (tile) => this.selection = [start, tile];
  }

  private carry(region: Region, by: Point): void {
    this.board.move(region, by);
    this.selection = [shifted(region[0], by), shifted(region[1], by)];
  }

  /** A change that is one step of undo, and is saved. */
  private edit(action: () => void): void {
    this.change(() => {
      this.requireSoundFile();
      const before = this.board.committed;
      action();
      this.board.commit();
      if (this.board.rows === before) return;
      this.isTyping = false;
      this.typed = undefined;
      this.host.save(this.board.rows, undefined);
    });
  }

  private change(action: () => void): void {
    try {
      batch(action);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.host.refuse(error.message);
    }
  }
}
