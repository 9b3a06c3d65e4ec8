import { batch } from "@preact/signals";
import type { Stamp, WorkFile } from "../../../formats/work_file.ts";
import { gistOf, readEntry } from "../../storage/format.ts";
import { HISTORY_FORMAT, historyIn, isAfter, joined, storeHistory } from "../../storage/history.ts";
import { copyAt, type KeptCopy } from "../../storage/kept_copy.ts";
import { UNEXPORTED } from "../../storage/risk.ts";
import { Slot } from "../../storage/slot.ts";
import type { Store } from "../../storage/store.ts";
import { headingFormat } from "../projects/store/entries.ts";
import { formatOf } from "./catalogue.ts";
import { workIn } from "./incoming_work.ts";
import {
  currentHistory,
  fingerprintOf,
  type Part,
  type Piece,
  piecesIn,
  piecesStoredIn,
} from "./pieces.ts";

export type Side = "here" | "file";
/** The side to use for each conflict, by its `id`. */
export type Choices = Readonly<Record<string, Side>>;

/** Work that differs on the two sides, where neither version is known to come from the other. */
export interface Conflict {
  readonly id: string;
  readonly here: Piece;
  readonly file: Piece;
}

export interface Outcome {
  /** If there are any, nothing has been changed. Import again, with a choice for each. */
  readonly conflicts: readonly Conflict[];
  /** How many entries of the file could not be read. */
  readonly unread: number;
  /** How many pieces of the file are older than the work that is here, and were not used. */
  readonly older: number;
}

/** How a piece of the file stands to the work that is here. */
type Relation = "new" | "same" | "older" | "newer" | "adds up" | "conflict";

interface Comparison {
  readonly relation: Relation;
  readonly file: Piece;
  readonly here?: Piece;
  /** What the history says of the piece once the file has been taken in. */
  readonly stamp: Stamp;
}

/**
 * Merges an export, a downloaded copy or a hand-in into the store. The newer version of each piece
 * is used, and the other becomes a kept copy. Any other file throws an `InputError`.
 */
export function importText(store: Store, text: string, choices: Choices = {}): Outcome {
  const work = workIn(text, store);
  const present = piecesStoredIn(store);
  const history = { ...historyIn(store), ...currentHistory(store, present) };
  const comparisons = [...piecesIn(work.entries, work.history).values()].map((file) => {
    const here = present.get(file.id);
    const ours = here && history[file.id]?.fingerprint === fingerprintOf(here)
      ? history[file.id]
      : undefined;
    return compare(here, ours, file, stampIn(work, file));
  });
  const conflicts = comparisons
    .filter(({ relation, file }) => relation === "conflict" && !Object.hasOwn(choices, file.id))
    .map(({ here, file }) => ({ id: file.id, here: here!, file }));
  if (conflicts.length > 0) return { conflicts, unread: 0, older: 0 };
  return batch(() => {
    const changes = new Changes(store, work);
    for (const comparison of comparisons) {
      changes.add(comparison, choices[comparison.file.id]);
      history[comparison.file.id] = comparison.stamp;
    }
    changes.apply();
    const unread = Object.entries(work.entries).filter((it) => !takeInRest(store, ...it)).length;
    if (comparisons.length > 0) storeHistory(store, history);
    const older = comparisons.filter(({ relation }) => relation === "older").length;
    return { conflicts, unread, older };
  });
}

/** Merges a kept copy into what is in use. */
export function restore(store: Store, { key, name }: KeptCopy): void {
  const format = formatOf(name)!;
  const reading = readEntry(format, store.latest(key)!);
  if ("error" in reading) return;
  new Slot(format, store).takeIn(reading.value, "restored");
  if (!store.hasUnsaved) store.forget(key);
}

/** A hand-in or an old export has no history. Its content then names it, for the next import. */
function stampIn({ history }: WorkFile, piece: Piece): Stamp {
  const fingerprint = fingerprintOf(piece);
  return history[piece.id]?.fingerprint === fingerprint
    ? history[piece.id]
    : { fingerprint, time: 0, clock: { [fingerprint]: 1 } };
}

function compare(
  here: Piece | undefined,
  ours: Stamp | undefined,
  file: Piece,
  theirs: Stamp,
): Comparison {
  const stamp = { ...theirs, time: Date.now() };
  if (here === undefined) return { relation: "new", file, stamp };
  const both = { ...stamp, clock: joined(ours?.clock ?? {}, theirs.clock) };
  if (fingerprintOf(here) === theirs.fingerprint) {
    return { relation: "same", here, file, stamp: both };
  }
  if (ours && isAfter(ours.clock, theirs.clock)) {
    return { relation: "older", here, file, stamp: ours };
  }
  if (ours && isAfter(theirs.clock, ours.clock)) return { relation: "newer", here, file, stamp };
  // With no fingerprint, the result counts as a change that came after both versions.
  return {
    relation: relationOfRivals(here, file),
    here,
    file,
    stamp: { ...both, fingerprint: "" },
  };
}

/** For two versions of which neither came from the other. */
function relationOfRivals(here: Piece, file: Piece): Relation {
  if (here.isBlank) return "new";
  if (file.isBlank) return "older";
  return addsUp(here, file) ? "adds up" : "conflict";
}

/** Whether two versions can be merged with no loss, which is so if their order makes no difference. */
function addsUp(here: Piece, file: Piece): boolean {
  const [[{ format, value: ours }], [{ value: theirs }]] = [here, file].map(partsOf);
  if (format.merge === undefined) return false;
  const [oneWay, otherWay] = [format.merge(ours, theirs), format.merge(theirs, ours)]
    .map((merged) => JSON.stringify(JSON.parse(gistOf(format, merged)), withListsSorted));
  return format.keepsBoth || oneWay === otherWay;
}

function withListsSorted(_key: string, value: unknown): unknown {
  return Array.isArray(value) ? value.map((it) => JSON.stringify(it)).sort() : value;
}

function partsOf({ parts }: Piece): Part[] {
  return [...parts.values()];
}

/** What an import does to each entry. It is gathered first, so that an entry gets one kept copy. */
class Changes {
  private readonly values = new Map<string, Omit<Part, "fingerprint">>();
  private readonly unused = new Map<string, Omit<Part, "fingerprint">>();

  constructor(private readonly store: Store, private readonly work: WorkFile) {}

  add({ relation, here, file }: Comparison, choice: Side | undefined): void {
    if (relation === "older" || (relation === "conflict" && choice === "here")) {
      return this.passOver(here!, file, relation === "conflict");
    }
    for (const { format, value } of partsOf(file)) {
      this.change(format, (present) => {
        if (relation === "newer") return overwritten(format, present, value);
        return format.merge?.(present, value) ?? value;
      });
    }
    if (here && this.isWhole(file)) this.deleteMissing(here, file);
  }

  apply(): void {
    for (const { format, value } of this.unused.values()) {
      new Slot(format, this.store).keep(value, "unused");
    }
    for (const { format, value } of this.values.values()) {
      new Slot(format, this.store).replace(value, "imported");
    }
  }

  /** The version that is here stays. With `addsRest`, it gains what does not clash with it. */
  private passOver(here: Piece, file: Piece, addsRest: boolean): void {
    if (file.isBlank) return;
    for (const [name, { format, value, fingerprint }] of file.parts) {
      const ours = here.parts.get(name);
      if (ours?.fingerprint === fingerprint) continue;
      this.unused.set(name, {
        format,
        value: overwritten(format, this.unused.get(name)?.value, value),
      });
      if (!addsRest || format.merge === undefined) continue;
      const merged = format.merge(value, ours!.value);
      this.change(format, (present) => overwritten(format, present, merged));
    }
  }

  /** A downloaded copy of one file has no heading, and says nothing of the project's other files. */
  private isWhole({ projectId }: Piece): boolean {
    return projectId !== undefined && headingFormat(projectId).name in this.work.entries;
  }

  private deleteMissing(here: Piece, file: Piece): void {
    for (const [name, { format }] of here.parts) {
      // A file that is there but damaged has not been deleted.
      if (!file.parts.has(name) && !(name in this.work.entries)) this.change(format, () => null);
    }
  }

  private change(format: Part["format"], change: (present: unknown) => unknown): void {
    const present = this.values.get(format.name) ?? new Slot(format, this.store);
    this.values.set(format.name, { format, value: change(present.value) });
  }
}

/** A piece in place of what was there. The other items of a collection stay. */
function overwritten(format: Part["format"], present: unknown, piece: unknown): unknown {
  return format.isCollection ? { ...present as object, ...piece as object } : piece;
}

/**
 * Takes in what is no piece: a setting, a kept copy or a project's earlier version. Says whether the
 * entry could be read. What cannot is kept as a copy, and replaces nothing.
 */
function takeInRest(store: Store, name: string, text: string): boolean {
  if (name === UNEXPORTED || name === HISTORY_FORMAT.name) return true;
  const isFree = !store.names.includes(name);
  if (copyAt(name)) {
    if (isFree) store.write(name, text);
    return true;
  }
  const format = formatOf(name);
  const reading = format ? readEntry(format, text) : { error: "newer" as const };
  if ("error" in reading) store.keep(name, text, reading.error);
  else if (piecesIn({ [name]: text }).size === 0 && (isFree || format!.isSetting)) {
    new Slot(format!, store).update((present) =>
      isFree ? reading.value : format!.merge?.(reading.value, present) ?? present
    );
  }
  return "value" in reading;
}
