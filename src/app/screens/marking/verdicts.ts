import * as v from "valibot";
import { CHECK_GROUPS } from "../../../course/exercise.ts";
import type { TaskVerdict } from "../../../marking/task.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";
import { LARGE } from "../../storage/store.ts";

const VERDICT = v.object({
  passed: v.boolean(),
  problem: v.optional(v.string()),
  checks: v.array(v.object({
    title: v.string(),
    group: v.picklist(CHECK_GROUPS),
    stage: v.optional(v.number()),
    isHidden: v.optional(v.boolean()),
    passed: v.boolean(),
    feedback: v.optional(v.string()),
  })),
});

/** What the checks said of each piece of work, so that work which has not changed is not marked again. */
export const VERDICTS_FORMAT: EntryFormat<Readonly<Record<string, TaskVerdict>>> = {
  name: `${LARGE}verdicts`,
  title: "Results of the checks on the marking page",
  version: 1,
  initial: {},
  // They can always be worked out again.
  isSetting: true,
  read: (value) => v.parse(v.record(v.string(), VERDICT), value),
  preview: (verdicts) => `${Object.keys(verdicts).length} results`,
};

export const verdictSlot: Slot<Readonly<Record<string, TaskVerdict>>> = new Slot(VERDICTS_FORMAT);
