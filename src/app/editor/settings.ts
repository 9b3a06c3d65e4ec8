import * as v from "valibot";
import type { EntryFormat } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";

/** The widths are in rem. The code's is enough for lines of 60 characters. */
const SETTINGS = v.object({
  showsJavaNotes: v.optional(v.boolean(), true),
  filesWidth: v.optional(v.number(), 11.5),
  briefWidth: v.optional(v.number(), 20),
  codeWidth: v.optional(v.number(), 38.5),
});

export type EditorSettings = v.InferOutput<typeof SETTINGS>;

export const EDITOR_SETTINGS_FORMAT: EntryFormat<EditorSettings> = {
  name: "editor settings",
  title: "The editor's settings",
  version: 1,
  initial: v.parse(SETTINGS, {}),
  isSetting: true,
  read: (value) => v.parse(SETTINGS, value),
  preview: ({ showsJavaNotes }) => `Notes about Java are ${showsJavaNotes ? "on" : "off"}.`,
};

const slot = new Slot(EDITOR_SETTINGS_FORMAT);

export function editorSettings(): EditorSettings {
  return slot.value;
}

export function changeEditorSettings(changes: Partial<EditorSettings>): void {
  slot.update((settings) => ({ ...settings, ...changes }));
}
