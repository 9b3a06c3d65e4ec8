import * as v from "valibot";
import { type Code, WORKSHOP_FILE, workshopCode } from "../../../compiler/code.ts";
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
    preview: (text) => text ?? "",
  };
}

/** What is typed in the workshop, an exercise or a lesson: a project with one file. */
export abstract class Draft implements Editable {
  private latest: Code | undefined;

  constructor(readonly starter: string) {}

  abstract get text(): string;

  get source(): Code {
    const { text } = this;
    if (this.latest?.files[WORKSHOP_FILE] !== text) this.latest = workshopCode(text);
    return this.latest;
  }

  get isTouched(): boolean {
    return this.text !== this.starter;
  }

  abstract write(text: string): void;

  textAt(): string {
    return this.text;
  }

  writeAt(_path: string, text: string): void {
    this.write(text);
  }

  /** Puts other code in its place, in one go. */
  replace(text: string, _reason: KeptReason): void {
    this.write(text);
  }
}

/** Code that is saved as it is typed. */
export class SavedDraft extends Draft {
  readonly slot: Slot<string | null>;

  constructor(key: string, starter: string) {
    super(starter);
    this.slot = new Slot(draftFormat(key));
  }

  override get text(): string {
    return this.slot.value ?? this.starter;
  }

  override write(text: string): void {
    if (text !== this.text) this.slot.set(this.storedFormOf(text));
  }

  override replace(text: string, reason: KeptReason): void {
    const before = this.text;
    if (!this.isTouched || text === before) return this.write(text);
    this.slot.replace(this.storedFormOf(text), reason);
    notify("The code that was here is kept under My work.", {
      undo: () => this.slot.replace(before, "restored"),
    });
  }

  private storedFormOf(text: string): string | null {
    return text === this.starter ? null : text;
  }
}

/** Code that is stored nowhere, so it can overwrite nothing. */
export class ScratchDraft extends Draft {
  @tracked
  private accessor typed: string | undefined;

  override get text(): string {
    return this.typed ?? this.starter;
  }

  override write(text: string): void {
    this.typed = text;
  }
}

export function draftFor({ id, starter }: Pick<Exercise, "id" | "starter">): SavedDraft {
  return new SavedDraft(EXERCISE_PREFIX + id, starter);
}
