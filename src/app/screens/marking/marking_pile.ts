import * as v from "valibot";
import { handInFrom, requireSubmissionSize } from "../../../formats/hand_in.ts";
import { bytesIn } from "../../../formats/project/files.ts";
import type { FoundFile } from "../../../formats/project/folder.ts";
import { type Limits, requireWithin } from "../../../formats/project/limits.ts";
import { packContent, PACKED_CONTENT, unpackContent } from "../../../formats/project/packed.ts";
import { tagOf } from "../../../live/protocol/codes.ts";
import type { IncomingHandIn } from "../../../live/protocol/messages.ts";
import type { Delivery } from "../../../marking/class/gather.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";
import { LARGE } from "../../storage/store.ts";

/** The page keeps every file, and so takes less than the command does. */
const PILE_LIMITS: Limits = { subject: "The marking page", files: 20_000, megabytes: 100 };

const MAYBE_TEXT = v.optional(v.string());
const DROP = v.object({
  folder: MAYBE_TEXT,
  /** Given if it was handed in during a live class, where the sender is known. */
  owner: v.optional(v.object({ id: v.string(), name: v.string() })),
  files: v.array(v.object({
    path: v.string(),
    size: v.number(),
    time: v.optional(v.number()),
    content: PACKED_CONTENT,
  })),
});
const PILE = v.object({
  /** Each file or folder as it was given, because how it is read depends on what is marked. */
  drops: v.array(DROP),
  /** The exercise or assignment to mark. Empty for every one that was handed in. */
  exercise: v.string(),
});

export type Drop = v.InferOutput<typeof DROP>;
/** What is on the marking page. */
export type MarkingPile = v.InferOutput<typeof PILE>;

export const MARKING_FORMAT: EntryFormat<MarkingPile> = {
  name: `${LARGE}marking`,
  title: "Marking in progress",
  // Version 1 also held the marks. They are worked out again from the files.
  version: 2,
  initial: { drops: [], exercise: "" },
  read: (value) => v.parse(PILE, value),
  preview: ({ drops }) => drops.map(nameOf).join("\n"),
  merge: (present, incoming) =>
    present.drops.length === 0 ? incoming : withDrops(present, incoming.drops),
};

export const markingSlot: Slot<MarkingPile> = new Slot(MARKING_FORMAT);

function requireRoomFor(files: readonly { readonly size: number }[]): void {
  requireWithin(PILE_LIMITS, files.length, files.reduce((sum, { size }) => sum + size, 0));
}

/** Reads what was dropped or chosen: each folder, and each loose file, is a drop of its own. */
export async function dropsOf(found: readonly FoundFile[], pile: MarkingPile): Promise<Drop[]> {
  requireRoomFor([...found, ...pile.drops.flatMap(({ files }) => files)]);
  const drops: Drop[] = [];
  for (const [top, below] of Map.groupBy(found, (it) => /^(.+?)\//.exec(it.path)?.[1] ?? it)) {
    const folder = typeof top === "string" ? top : undefined;
    const files = await Promise.all(below.map(async ({ path, size, time, read }) => {
      const content = packContent(await read());
      return { path: folder ? path.slice(folder.length + 1) : path, size, time, content };
    }));
    files.sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
    drops.push({ folder, files });
  }
  return drops;
}

/** What is dropped twice counts once. Two students' files of one name both count. */
export function withDrops(pile: MarkingPile, added: readonly Drop[]): MarkingPile {
  const drops = [...pile.drops];
  for (const drop of added) {
    let named = drop;
    for (let copy = 2; drops.some((it) => isRival(it, named)); copy++) named = numbered(drop, copy);
    if (!drops.some((it) => nameOf(it) === nameOf(named))) drops.push(named);
  }
  return drops.length === pile.drops.length ? pile : { drops, exercise: pile.exercise };
}

/** Each student has one drop, with their latest hand-in for each task. The sender is its owner, whatever name is inside it. */
export function withHandIn(
  pile: MarkingPile,
  { student, name, task, text, stamp }: IncomingHandIn,
): MarkingPile {
  const size = bytesIn(text).length;
  requireSubmissionSize(size);
  handInFrom(text);
  const path = `${task}.hand-in.json`;
  const own = pile.drops.find(({ owner }) => owner?.id === student);
  if (own?.files.some((it) => it.path === path && it.time! >= stamp)) return pile;
  const files = [...own?.files.filter((it) => it.path !== path) ?? [], {
    path,
    size,
    time: stamp,
    content: packContent(text),
  }];
  const drop: Drop = { folder: `${name} (${tagOf(student)})`, owner: { id: student, name }, files };
  const drops = own ? pile.drops.map((it) => it === own ? drop : it) : [...pile.drops, drop];
  requireRoomFor(drops.flatMap((it) => it.files));
  return { ...pile, drops };
}

export function deliveriesIn({ drops }: MarkingPile): Delivery[] {
  return drops.map(({ folder, owner, files }) => ({
    folder,
    owner: owner && { key: `live ${owner.id}`, student: owner.name },
    files: files.map(({ content, ...it }) => ({
      ...it,
      read: () => bytesIn(unpackContent(content)),
    })),
  }));
}

export function nameOf({ folder, files }: Drop): string {
  return folder ?? files[0].path;
}

function isRival(a: Drop, b: Drop): boolean {
  const contentsOf = ({ files }: Drop): string =>
    JSON.stringify(files.map(({ path, content }) => [path, content]));
  return nameOf(a) === nameOf(b) && contentsOf(a) !== contentsOf(b);
}

function numbered(drop: Drop, copy: number): Drop {
  const { folder, files } = drop;
  if (folder !== undefined) return { ...drop, folder: `${folder} (${copy})` };
  return { files: [{ ...files[0], path: files[0].path.replace(/(\.\w+)?$/, ` (${copy})$1`) }] };
}
