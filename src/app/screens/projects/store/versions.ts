import { type Content, isTextPath, type ProjectFiles } from "../../../../formats/project/files.ts";
import { packFiles, unpackFiles } from "../../../../formats/project/packed.ts";
import { Slot } from "../../../storage/slot.ts";
import type { Store } from "../../../storage/store.ts";
import { movesFormat, namesBelow, type Version, versionFormat } from "./entries.ts";

export const MAX_VERSIONS = 40;
/** These newest ones are never thinned out. */
const RECENT_VERSIONS = 10;
const TYPING_MILLISECONDS = 5 * 60_000;
const MAX_VERSIONED_LENGTH = 200_000;

/** Versions hold text, but no picture or long table: forty of those would fill the browser. */
export function isVersioned(path: string, content: Content): boolean {
  return isTextPath(path) && content.length <= MAX_VERSIONED_LENGTH;
}

export interface EarlierVersion {
  readonly time: number;
  readonly label: string;
  readonly files: ProjectFiles;
}

/** A project's files of text, as they were at earlier moments. */
export class Versions {
  private lastLooked = 0;

  constructor(private readonly id: string, private readonly store: Store) {}

  /** The newest first. */
  get all(): EarlierVersion[] {
    return this.times.flatMap((time) => {
      const version = this.slotAt(time).value;
      return version ? [{ time, label: version.label, files: unpackFiles(version.files) }] : [];
    });
  }

  /** Keeps these files, unless the newest version is the same. */
  keep(all: ProjectFiles, label: string): void {
    const texts = Object.entries(all).filter(([path, content]) => isVersioned(path, content));
    const files = packFiles(Object.fromEntries(texts));
    const [newest = 0] = this.times;
    if (JSON.stringify(this.slotAt(newest).value?.files) === JSON.stringify(files)) return;
    this.slotAt(Math.max(Date.now(), newest + 1)).set({ label, files });
    while (this.times.length > MAX_VERSIONS) {
      this.store.forget(this.slotAt(leastMissed(this.times)).format.name);
    }
  }

  /** Notes that a file which no version holds has a new path. */
  noteMove(from: string, to: string): void {
    const [after = 0] = this.times;
    new Slot(movesFormat(this.id), this.store).update((moves) => [...moves, { after, from, to }]);
  }

  /** The path that such a file had at the time of a version. */
  pathAt(time: number, path: string): string {
    return new Slot(movesFormat(this.id), this.store).value.filter(({ after }) => after >= time)
      .reduceRight((later, { from, to }) => later === to ? from : later, path);
  }

  /** Called before each keystroke: keeps a version at the first, and then every few minutes. */
  keepIfDue(files: ProjectFiles): void {
    if (Date.now() - this.lastLooked < TYPING_MILLISECONDS) return;
    this.keep(files, this.lastLooked === 0 ? "Before you began to type" : "While you typed");
    this.lastLooked = Date.now();
  }

  private get times(): number[] {
    return namesBelow(this.store.names, versionFormat(this.id, "").name).map(Number)
      .filter(Number.isFinite).sort((a, b) => b - a);
  }

  private slotAt(time: number): Slot<Version | null> {
    return new Slot(versionFormat(this.id, String(time)), this.store);
  }
}

/** The time whose neighbours are closest together, so that a busy hour cannot push out last week. */
function leastMissed(times: readonly number[]): number {
  const gaps = times.slice(RECENT_VERSIONS, -1).map((time, at) => ({
    time,
    gap: times[RECENT_VERSIONS + at - 1] - times[RECENT_VERSIONS + at + 1],
  }));
  return gaps.reduce((least, next) => next.gap < least.gap ? next : least).time;
}
