import * as v from "valibot";
import type { EntryFormat } from "./format.ts";
import { Slot } from "./slot.ts";

export const TEACHER_TOOLS_FORMAT: EntryFormat<boolean> = {
  name: "teacher's tools",
  title: "The teacher's buttons",
  version: 1,
  initial: false,
  isSetting: true,
  read: (value) => v.parse(v.boolean(), value),
  preview: (areShown) => areShown ? "They are shown." : "They are hidden.",
};

/** Whether lessons show the buttons for presenting, notes and handouts. */
export const teacherToolsSlot: Slot<boolean> = new Slot(TEACHER_TOOLS_FORMAT);
