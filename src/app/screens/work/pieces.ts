import type { Entries, History, Stamp } from "../../../formats/work_file.ts";
import { digestOf } from "../../storage/digest.ts";
import { type EntryFormat, gistOf, readEntry } from "../../storage/format.ts";
import { historyIn, stampOf, storeHistory } from "../../storage/history.ts";
import { copyAt } from "../../storage/kept_copy.ts";
import type { Store } from "../../storage/store.ts";
import { fileFormat, projectEntryAt } from "../projects/store/entries.ts";
import { formatOf } from "./catalogue.ts";

/** An entry's value, or one key of it if the entry is a collection. */
export interface Part {
  readonly format: EntryFormat<unknown>;
  readonly value: unknown;
  readonly fingerprint: string;
}

/**
 * Work that is newer or older as a whole: an entry, one item of a collection, or all the files of a
 * project. Half of one version of a project and half of another would not compile.
 */
export interface Piece {
  readonly id: string;
  /** The key in its collection, if it is an item of one. */
  readonly key?: string;
  readonly projectId?: string;
  /** The work has been taken back to its start, as by "Go back to the starting code". */
  readonly isBlank?: boolean;
  /** By the name of the entry. */
  readonly parts: Map<string, Part>;
}

/** The pieces in some entries. Settings, kept copies and what cannot be opened are in none. */
export function piecesIn(entries: Entries, history: History = {}): Map<string, Piece> {
  const pieces = new Map<string, Piece>();
  for (const [name, text] of Object.entries(entries)) {
    for (const { part, ...piece } of partsOf(name, text)) {
      if (!pieces.has(piece.id)) pieces.set(piece.id, { ...piece, parts: new Map() });
      pieces.get(piece.id)!.parts.set(name, part);
    }
  }
  // Starting again is a change too. It leaves no entry, so only the history shows it.
  for (const name of Object.keys(history).filter((it) => !Object.hasOwn(entries, it))) {
    const format = formatOf(name);
    if (format === undefined || format.merge || format.isPart) continue;
    const part = { format, value: format.initial, fingerprint: "" };
    pieces.set(name, { id: name, isBlank: true, parts: new Map([[name, part]]) });
  }
  return pieces;
}

export function piecesStoredIn(store: Store): Map<string, Piece> {
  const entries = store.names.map((name) => [name, store.latest(name) ?? ""]);
  return piecesIn(Object.fromEntries(entries), historyIn(store));
}

export function fingerprintOf({ parts }: Piece): string {
  return digestOf([...parts].map(([name, { fingerprint }]) => `${name} ${fingerprint}`).sort());
}

/** The stamp of every piece as it is now. A piece with a part that cannot be read has none. */
export function currentHistory(store: Store, pieces: ReadonlyMap<string, Piece>): History {
  const earlier = historyIn(store);
  const damaged = store.keptCopies.filter(({ reason }) => reason === "damaged");
  const unreadable = store.unreadableNames;
  return Object.fromEntries([...pieces.values()].flatMap((piece) => {
    if (unreadable.some((name) => isPartOf(piece, name))) return [];
    const last: Stamp | undefined = earlier[piece.id];
    // Work that was begun afresh after damage is no later version of what was lost.
    const isAfresh = damaged.some(({ name, time }) => isPartOf(piece, name) && time >= last?.time);
    return [[piece.id, stampOf(store, fingerprintOf(piece), isAfresh ? undefined : last)]];
  }));
}

/** Call this before the work goes into a file. */
export function updateHistory(store: Store): void {
  const history = currentHistory(store, piecesStoredIn(store));
  // Work that cannot be read today may be back tomorrow.
  storeHistory(store, store.hasUnreadable ? { ...historyIn(store), ...history } : history);
}

function isPartOf({ id, parts, projectId }: Piece, name: string): boolean {
  return projectId === undefined ? parts.has(name) : name.startsWith(id);
}

type PlacedPart = Omit<Piece, "parts"> & { readonly part: Part };

/** Saving to a file looks at every entry every few seconds, and few of them have changed. */
const lastSeen = new Map<string, { text: string; parts: PlacedPart[] }>();

function partsOf(name: string, text: string): PlacedPart[] {
  if (lastSeen.get(name)?.text !== text) lastSeen.set(name, { text, parts: readParts(name, text) });
  return lastSeen.get(name)!.parts;
}

function readParts(name: string, text: string): PlacedPart[] {
  const format = copyAt(name) ? undefined : formatOf(name);
  if (format === undefined || format.isSetting) return [];
  const projectId = projectEntryAt(name)?.id;
  const files = projectId === undefined ? undefined : fileFormat(projectId, "").name;
  const isFile = files !== undefined && name.startsWith(files);
  const reading = readEntry(format, text);
  if ("error" in reading || (format.isPart && !isFile)) return [];
  const { value } = reading;
  if (JSON.stringify(value) === JSON.stringify(format.initial)) return [];
  const partWith = (value: unknown): Part => ({
    format,
    value,
    fingerprint: digestOf([gistOf(format, value)]),
  });
  if (isFile) return [{ id: files, projectId, part: partWith(value) }];
  if (!format.isCollection) return [{ id: name, part: partWith(value) }];
  return Object.entries(value as object)
    .map(([key, item]) => ({ id: `${name}: ${key}`, key, part: partWith({ [key]: item }) }));
}
