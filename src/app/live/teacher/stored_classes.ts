import * as v from "valibot";
import type { StoredClass } from "../../../live/links/teacher_link.ts";
import { ClassRecord } from "../../../live/protocol/class_record.ts";
import { CLASS_IDENTITY, LASTING_FACT } from "../../../live/protocol/facts.ts";
import { store } from "../../storage/browser_store.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";
import { LARGE } from "../../storage/store.ts";
import { live } from "../session.ts";
import { isDeleted, noteDeleted, noteRestored } from "./deleted_classes.ts";

export const CLASS_PREFIX = `${LARGE}class/`;

const STORED_CLASS = v.object({ identity: CLASS_IDENTITY, facts: v.array(LASTING_FACT) });
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const slots = new Map<string, Slot<StoredClass | null>>();

/** `name` is `CLASS_PREFIX` and the ID of the class. */
export function classFormat(name: string): EntryFormat<StoredClass | null> {
  return {
    name,
    title: "A live class: names and votes",
    version: 1,
    initial: null,
    keepsBoth: true,
    read: (value) => v.parse(STORED_CLASS, value),
    preview: (stored) =>
      stored ? `${titleOf(stored)}: ${new ClassRecord(stored.facts).students.length} students` : "",
    merge: (present, incoming) =>
      present && incoming
        ? {
          ...incoming,
          facts: new ClassRecord([...present.facts, ...incoming.facts]).lastingFacts,
        }
        : incoming ?? present,
  };
}

export function slotOfClass(id: string): Slot<StoredClass | null> {
  if (!slots.has(id)) slots.set(id, new Slot(classFormat(CLASS_PREFIX + id)));
  return slots.get(id)!;
}

/** The latest first. The large entries must have been loaded. */
export function storedClasses(): StoredClass[] {
  return store.names.filter((name) => name.startsWith(CLASS_PREFIX))
    .flatMap((name) => slotOfClass(name.slice(CLASS_PREFIX.length)).value ?? [])
    .sort((a, b) => b.identity.began - a.identity.began);
}

/** Adds to whatever is stored of that class, unless it has been deleted. */
export function addToClass(stored: StoredClass): void {
  const slot = slotOfClass(stored.identity.id);
  slot.update((before) => isDeleted(stored.identity) ? before : slot.format.merge!(before, stored));
}

/** Whether this page is connected to that class. Deleting it would send its students out. */
export function isRunning({ identity }: StoredClass): boolean {
  return live.teacher?.isConnected === true && live.teacher.identity?.id === identity.id;
}

/** Deletes a class and its kept copies. Nothing carries it on, unless `restoreClass` is called. */
export function eraseClass({ identity }: StoredClass): void {
  noteDeleted([identity]);
  store.erase((name) => name === CLASS_PREFIX + identity.id);
}

export function restoreClass(stored: StoredClass): void {
  noteRestored(stored.identity);
  addToClass(stored);
}

export function titleOf({ identity }: Pick<StoredClass, "identity">): string {
  return `The class of ${WHEN.format(identity.began)}`;
}
