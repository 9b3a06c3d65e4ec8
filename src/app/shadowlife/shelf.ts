import { worldFromText, writeWorld } from "../../formats/world_file.ts";
import { type Row, TILE_SIZE } from "../../worlds/shadowlife/mod.ts";
import { notify } from "../shell/notices.tsx";
import { Slot } from "../storage/slot.ts";
import { Board } from "./editor/board.ts";
import { type Clipboard, Editor } from "./editor/editor.ts";
import { DESIGNS, DRAFTS, type SavedWorld, type SavedWorlds } from "./saved_work.ts";

const clipboard: Clipboard = { rows: [] };
const FIRST_CURSOR = { x: 6 * TILE_SIZE, y: 4 * TILE_SIZE };

/** Saved worlds by id, each with an editor that keeps its undo history while the page is open. */
export class WorldShelf {
  private readonly editors = new Map<string, Editor>();

  constructor(readonly slot: Slot<SavedWorlds>) {
    // What another tab saves arrives as one more edit, so Undo brings this tab's version back.
    slot.onChange(() => {
      for (const [id, editor] of this.editors) {
        const file = this.find(id)?.file ?? "";
        if (file !== writeWorld(editor.board.rows)) editor.replaceAll(worldFromText(file));
      }
    });
  }

  find(id: string): SavedWorld | undefined {
    return Object.hasOwn(this.slot.value, id) ? this.slot.value[id] : undefined;
  }

  /** Gives the id of the new world, or that of the same one if it is here already. */
  add(name: string, rows: readonly Row[]): string {
    const file = writeWorld(rows);
    const same = Object.entries(this.slot.value)
      .find(([, saved]) => saved.name === name && saved.file === file);
    const id = same?.[0] ?? `w${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
    this.amend(id, { name, file });
    return id;
  }

  amend(id: string, change: Partial<SavedWorld>): void {
    this.slot.update((worlds) => {
      const before = this.find(id) ?? { name: id, file: "" };
      return { ...worlds, [id]: { ...before, ...change } };
    });
  }

  remove(id: string): void {
    this.slot.update(({ [id]: _removed, ...others }) => others);
  }

  editorFor(id: string, palette: readonly string[]): Editor {
    const known = this.editors.get(id);
    if (known !== undefined) return known;
    const rows = worldFromText(this.find(id)?.file ?? "");
    const save = (edited: readonly Row[]): void => {
      const file = writeWorld(edited);
      if (file !== (this.find(id)?.file ?? "")) this.amend(id, { file });
    };
    const refuse = (reason: string): void => notify(reason, { brief: true });
    const { x, y } = rows[0] ?? FIRST_CURSOR;
    const start = { x: x - x % TILE_SIZE, y: y - y % TILE_SIZE };
    const editor = new Editor(new Board(rows, palette), { save, refuse }, clipboard, start);
    this.editors.set(id, editor);
    return editor;
  }
}

export const drafts: WorldShelf = new WorldShelf(new Slot(DRAFTS));
export const designs: WorldShelf = new WorldShelf(new Slot(DESIGNS));
