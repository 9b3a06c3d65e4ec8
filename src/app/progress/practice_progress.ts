import * as v from "valibot";
import {
  answeredIn,
  NO_PRACTICE,
  PRACTICE_RECORD,
  type PracticeRecord,
} from "../../formats/practice_record.ts";
import { type EntryFormat, mergeRecords } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";

export const PRACTICE_FORMAT: EntryFormat<PracticeRecord> = {
  name: "practice",
  title: "Practice",
  version: 1,
  initial: NO_PRACTICE,
  read: (value) => v.parse(PRACTICE_RECORD, value),
  preview: (record) => `${answeredIn(record)} questions answered`,
  merge: (present, incoming) => ({
    language: incoming.language,
    beliefs: mergeRecords(present.beliefs, incoming.beliefs, (ours, theirs) => ({
      ...(ours.asked > theirs.asked ? ours : theirs),
      bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    })),
  }),
};

export const practiceSlot = new Slot(PRACTICE_FORMAT);
