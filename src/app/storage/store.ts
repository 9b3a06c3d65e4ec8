import { InputError } from "../../core/input_error.ts";

/** The part of `localStorage` that the store needs. Any of it may throw. */
export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

const PREFIX = "heirloom:";
const KEPT_PREFIX = "kept:";
const FILE_FORMAT = "heirloom-work";
const FILE_VERSION = 1;
export const MAX_IMPORT_BYTES = 20_000_000;

/** Why something was set aside instead of being overwritten. */
export type KeptReason = "damaged" | "other-tab" | "replaced";

export interface KeptCopy {
  readonly key: string;
  readonly name: string;
  readonly reason: string;
}

/** All that the user has stored, as text by name. What the browser will not keep stays in memory. */
export class Store {
  private readonly unsaved = new Map<string, string>();
  /** The names whose stored text has no copy, and so must stay as it is. */
  private readonly held = new Set<string>();
  private readonly listeners = new Set<(name: string | undefined) => void>();

  constructor(private readonly shelf: () => Shelf, readonly warn: (message: string) => void) {}

  get names(): string[] {
    const stored =
      this.attempt((shelf) => Array.from({ length: shelf.length }, (_, at) => shelf.key(at)!)) ??
        [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) =>
      key.slice(PREFIX.length)
    );
    return [...new Set([...ours, ...this.unsaved.keys()])].sort();
  }

  get keptCopies(): KeptCopy[] {
    return this.names.filter((key) => key.startsWith(KEPT_PREFIX)).map((key) => {
      const [reason, , ...name] = key.slice(KEPT_PREFIX.length).split(":");
      return { key, reason, name: name.join(":") };
    });
  }

  read(name: string): string | undefined {
    return this.unsaved.get(name) ?? this.stored(name);
  }

  /** Says whether the browser took it. */
  write(name: string, text: string): boolean {
    try {
      this.shelf().setItem(PREFIX + name, text);
      this.unsaved.delete(name);
      this.held.delete(name);
      return true;
    } catch (error) {
      const cause = (error as Error).name === "QuotaExceededError" ? "is full" : "is blocked";
      if (this.unsaved.size === 0) {
        this.warn(
          `This browser's storage ${cause}, so new work lasts only while this tab is open. Export it from My work to keep it.`,
        );
      }
      this.unsaved.set(name, text);
      return false;
    }
  }

  /** Keeps text for this tab only, and leaves what is stored alone. */
  hold(name: string, text: string): void {
    this.unsaved.set(name, text);
    this.held.add(name);
  }

  isHeld(name: string): boolean {
    return this.held.has(name);
  }

  /** Sets text aside where My work can restore it. A later copy with the same `tag` replaces it. */
  keep(name: string, text: string, reason: KeptReason, tag: string = String(Date.now())): boolean {
    const isKept = this.keptCopies.some((copy) =>
      copy.name === name && this.read(copy.key) === text
    );
    return isKept || this.write(`${KEPT_PREFIX}${reason}:${tag}:${name}`, text);
  }

  /** Swaps a kept copy with what is in use now. */
  restore({ key, name }: KeptCopy): void {
    this.replace(name, this.read(key)!);
    if (!this.unsaved.has(name)) this.forget(key);
    this.changed();
  }

  forget(name: string): void {
    this.held.delete(name);
    this.unsaved.delete(name);
    this.attempt((shelf) => shelf.removeItem(PREFIX + name));
    this.changed(name);
  }

  clear(): void {
    for (const name of this.names) this.forget(name);
  }

  exportAll(): string {
    const entries = Object.fromEntries(this.names.map((name) => [name, this.read(name)]));
    return JSON.stringify({ format: FILE_FORMAT, version: FILE_VERSION, entries }, null, 2);
  }

  /** Takes in an exported file and gives how many entries it had. What it replaces is kept. */
  importAll(text: string): number {
    const entries = entriesIn(text);
    for (const [name, entry] of entries) this.replace(name, entry);
    this.changed();
    return entries.length;
  }

  /** Hears of changes that came from elsewhere than a slot: with no name, anything may have changed. */
  onChange(listener: (name: string | undefined) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(name?: string): void {
    for (const listener of this.listeners) listener(name);
  }

  private replace(name: string, text: string): void {
    // What this tab holds hides what is stored, so there may be two texts to keep.
    const olds = [this.read(name), this.isHeld(name) ? this.stored(name) : undefined];
    const areKept = olds.every((old, at) =>
      old === undefined || old === text || this.keep(name, old, "replaced", `${Date.now()}-${at}`)
    );
    if (areKept) this.write(name, text);
    else this.hold(name, text);
  }

  private stored(name: string): string | undefined {
    return this.attempt((shelf) => shelf.getItem(PREFIX + name)) ?? undefined;
  }

  private attempt<T>(action: (shelf: Shelf) => T): T | undefined {
    try {
      return action(this.shelf());
    } catch {
      return undefined;
    }
  }
}

function entriesIn(text: string): [string, string][] {
  let file: { format?: unknown; version?: unknown; entries?: unknown } | null;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new InputError(
      "That file is cut off, or is not one that Heirloom exported. Nothing was changed.",
    );
  }
  if (file?.format !== FILE_FORMAT) {
    throw new InputError("That file was not exported by Heirloom. Nothing was changed.");
  }
  if (Number(file.version) > FILE_VERSION) {
    throw new InputError("That file is from a newer Heirloom. Nothing was changed.");
  }
  const entries = Object.entries(file.entries ?? { missing: null });
  if (file.version !== FILE_VERSION || entries.some(([, entry]) => typeof entry !== "string")) {
    throw new InputError("That file is damaged. Nothing was changed.");
  }
  return entries as [string, string][];
}
