import * as v from "valibot";
import type { Exercise } from "../../../course/exercise.ts";
import { tracked } from "../../../runs/tracked.ts";
import { notify } from "../../shell/notices.tsx";
import type { EntryFormat } from "../../storage/format.ts";
import type { KeptReason } from "../../storage/kept_copy.ts";
import { Slot } from "../../storage/slot.ts";
import type { Editable } from "../../editor/editable.ts";

export const CODE_PREFIX = "code for ";
export const EXERCISE_PREFIX = "exercise ";

/** How one piece of code is stored. Null stands for code that nobody has touched. */
export function draftFormat(key: string): EntryFormat<string | null> {
  return {
    name: CODE_PREFIX + key,
    title: `Code for ${key}`,
    version: 1,
    initial: null,
    read: (value) => v.parse(v.nullable(v.string()), value),
    preview: (source) => source ?? "",
  };
}

/** A one-file project. */
export abstract class Draft implements Editable<string> {
  constructor(readonly starter: string) {}

  abstract get source(): string;

  get isTouched(): boolean {
    return this.source !== this.starter;
  }

  abstract write(source: string): void;

  textAt(): string {
    return this.source;
  }

  writeAt(_path: string, text: string): void {
    this.write(text);
  }

  /** Puts other code in its place, in one go. */
  replace(source: string, _reason: KeptReason): void {
    this.write(source);
  }
}

/** Code that is saved as it is typed. */
export class SavedDraft extends Draft {
  readonly slot: Slot<string | null>;

  constructor(key: string, starter: string) {
    super(starter);
    this.slot = new Slot(draftFormat(key));
  }

  override get source(): string {
    return this.slot.value ?? this.starter;
  }

  override write(source: string): void {
    if (source !== this.source) this.slot.set(this.storedFormOf(source));
  }

  override replace(source: string, reason: KeptReason): void {
    const before = this.source;
    if (!this.isTouched || source === before) return this.write(source);
    this.slot.replace(this.storedFormOf(source), reason);
    notify("The code that was here is kept under My work.", {
      undo: () => this.slot.replace(before, "restored"),
    });
  }

  private storedFormOf(source: string): string | null {
    return source === this.starter ? null : source;
  }
}

/** Code that is stored nowhere, so it can overwrite nothing. */
export class ScratchDraft extends Draft {
  @tracked
  private accessor text: string | undefined;

  override get source(): string {
    return this.text ?? this.starter;
  }

  override write(source: string): void {
    this.text = source;
  }
}

export function draftFor({ id, starter }: Pick<Exercise, "id" | "starter">): SavedDraft {
  return new SavedDraft(EXERCISE_PREFIX + id, starter);
}
