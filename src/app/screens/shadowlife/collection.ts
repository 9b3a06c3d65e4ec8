import { effect, untracked } from "@preact/signals";
import { worldFromText, writeWorld } from "../../../formats/world_file.ts";
import { type Row, TILE_SIZE } from "../../../worlds/shadowlife/mod.ts";
import { notify } from "../../shell/notices.tsx";
import { store } from "../../storage/browser_store.ts";
import { Slot } from "../../storage/slot.ts";
import { Board } from "./editor/board.ts";
import { Clipboard, Editor, type EditorHost } from "./editor/editor.ts";
import {
  DESIGNS,
  DRAFTS,
  freeName,
  newWorldId,
  type SavedWorld,
  type SavedWorlds,
} from "./saved_work.ts";

const clipboard = new Clipboard();
const FIRST_CURSOR = { x: 6 * TILE_SIZE, y: 4 * TILE_SIZE };

/** Saved worlds by id, each with an editor that keeps its undo history while the page is open. */
export class WorldCollection {
  private readonly editors = new Map<string, Editor>();

  constructor(readonly slot: Slot<SavedWorlds>) {
    // Undo must not bring back what the last student cleared.
    effect(() => {
      void store.era;
      this.editors.clear();
      clipboard.rows = [];
    });
    effect(() => {
      const worlds = slot.value;
      untracked(() => this.editors.forEach((editor, id) => editor.follow(worlds[id])));
    });
  }

  find(id: string): SavedWorld | undefined {
    return Object.hasOwn(this.slot.value, id) ? this.slot.value[id] : undefined;
  }

  /** Gives the id of the new world, or that of the same one if it is here already. */
  add(name: string, rows: readonly Row[]): string {
    const file = writeWorld(rows);
    const same = Object.entries(this.slot.value).find(([, saved]) =>
      rows.length > 0 && saved.name === name && saved.file === file && saved.typed === undefined
    );
    if (same) return same[0];
    const id = newWorldId();
    this.amend(id, { name: freeName(name, this.slot.value), file });
    return id;
  }

  amend(id: string, change: Partial<SavedWorld>): void {
    this.slot.update((worlds) => ({
      ...worlds,
      [id]: { ...Object.hasOwn(worlds, id) ? worlds[id] : { name: id, file: "" }, ...change },
    }));
  }

  /** A copy stays under My work. */
  remove(id: string): void {
    this.slot.keep({ [id]: this.find(id)! }, "deleted");
    this.slot.update(({ [id]: _removed, ...others }) => others);
  }

  editorFor(id: string, palette: readonly string[]): Editor {
    if (!this.editors.has(id)) this.editors.set(id, untracked(() => this.newEditor(id, palette)));
    return this.editors.get(id)!;
  }

  private newEditor(id: string, palette: readonly string[]): Editor {
    const saved = this.find(id);
    const rows = worldFromText(saved?.file ?? "");
    const host: EditorHost = {
      save: (edited, typed) => this.amend(id, { file: writeWorld(edited), typed }),
      keepTyped: () => this.slot.keep({ [id]: this.find(id)! }, "discarded"),
      refuse: (reason) => notify(reason, { brief: true }),
    };
    const { x, y } = rows[0] ?? FIRST_CURSOR;
    const start = { x: x - x % TILE_SIZE, y: y - y % TILE_SIZE };
    const editor = new Editor(new Board(rows, palette), host, clipboard, start);
    editor.follow(saved);
    return editor;
  }
}

export const drafts: WorldCollection = new WorldCollection(new Slot(DRAFTS));
export const designs: WorldCollection = new WorldCollection(new Slot(DESIGNS));
