import * as v from "valibot";
import { handInFrom, requireSubmissionSize } from "../../../formats/hand_in.ts";
import { bytesIn } from "../../../formats/project/files.ts";
import type { FoundFile } from "../../../formats/project/folder.ts";
import { type Limits, requireWithin } from "../../../formats/project/limits.ts";
import { packContent, PACKED_CONTENT, unpackContent } from "../../../formats/project/packed.ts";
import { tagOf } from "../../../live/protocol/codes.ts";
import { isSameName } from "../../../live/protocol/fields.ts";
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
  const drops = added.reduce(withDrop, pile.drops);
  return drops === pile.drops ? pile : { ...pile, drops };
}

/** Takes out those drops as they were seen. A hand-in that has come since then stays. */
export function withoutDrops(pile: MarkingPile, seen: readonly Drop[]): MarkingPile {
  const drops = pile.drops.flatMap((drop) => {
    const same = seen.find((it) => drop.owner ? haveOneOwner(it, drop) : areAlike(it, drop));
    if (same === undefined) return [drop];
    const files = drop.owner ? laterFiles(drop, same) : [];
    return files.length > 0 ? [{ ...drop, files }] : [];
  });
  return { ...pile, drops };
}

/** The sender is the owner, whatever name is inside. Throws if it is no hand-in, or does not fit the pile. */
export function dropOfHandIn(
  { student, name, task, text, stamp }: IncomingHandIn,
  pile: MarkingPile,
): Drop {
  const size = bytesIn(text).length;
  requireSubmissionSize(size);
  handInFrom(text);
  const drop: Drop = {
    folder: `${name} (${tagOf(student)})`,
    owner: { id: student, name },
    files: [{ path: `${task}.hand-in.json`, size, time: stamp, content: packContent(text) }],
  };
  const after = withDrops(pile, [drop]);
  if (after !== pile) requireRoomFor(after.drops.flatMap(({ files }) => files));
  return drop;
}

export function deliveriesIn({ drops }: MarkingPile): Delivery[] {
  return drops.map(({ folder, owner, files }) => ({
    folder,
    owner: owner && { key: keyOfSender(owner.id) + owner.name.toLowerCase(), student: owner.name },
    files: files.map(({ content, ...it }) => ({
      ...it,
      read: () => bytesIn(unpackContent(content)),
    })),
  }));
}

/** How the key of a row from a live class begins. The name that the student gave comes after it. */
export function keyOfSender(student: string): string {
  return `live ${student} `;
}

export function nameOf({ folder, files }: Drop): string {
  return folder ?? files[0].path;
}

/** A student of a live class has one drop, with their latest hand-in for each task. */
function withDrop(drops: Drop[], drop: Drop): Drop[] {
  const own = drops.find((it) => haveOneOwner(it, drop));
  if (own === undefined) {
    const named = namedApart(drop, drops);
    return drops.some((it) => areAlike(it, named)) ? drops : [...drops, named];
  }
  const later = laterFiles(drop, own);
  if (later.length === 0) return drops;
  const files = [
    ...own.files.filter(({ path }) => !later.some((it) => it.path === path)),
    ...later,
  ];
  return drops.map((it) => it === own ? { ...own, files } : it);
}

/** The hand-ins of `drop` for which `other` has none as recent. */
function laterFiles(drop: Drop, other: Drop): Drop["files"] {
  return drop.files.filter(({ path, time }) =>
    !other.files.some((it) => it.path === path && it.time! >= time!)
  );
}

/** Two students who share a browser have one ID, so their names tell them apart. */
function haveOneOwner({ owner: a }: Drop, { owner: b }: Drop): boolean {
  return a !== undefined && a.id === b?.id && isSameName(a.name, b.name);
}

function areAlike(a: Drop, b: Drop): boolean {
  const contentsOf = ({ files }: Drop): string =>
    JSON.stringify(files.map(({ path, content }) => [path, content]));
  return nameOf(a) === nameOf(b) && a.owner?.id === b.owner?.id && contentsOf(a) === contentsOf(b);
}

/** Numbers a drop whose name a different drop has. */
function namedApart(drop: Drop, others: readonly Drop[]): Drop {
  let named = drop;
  const isRival = (other: Drop): boolean =>
    nameOf(other) === nameOf(named) && !areAlike(other, named);
  for (let copy = 2; others.some(isRival); copy++) named = numbered(drop, copy);
  return named;
}

function numbered(drop: Drop, copy: number): Drop {
  const { folder, files } = drop;
  if (folder !== undefined) return { ...drop, folder: `${folder} (${copy})` };
  return { files: [{ ...files[0], path: files[0].path.replace(/(\.\w+)?$/, ` (${copy})$1`) }] };
}
