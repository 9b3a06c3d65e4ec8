import { batch, computed } from "@preact/signals";
import { InputError } from "../../../../core/input_error.ts";
import {
  type Content,
  type Project,
  type ProjectFiles,
} from "../../../../formats/project/files.ts";
import {
  COURSE_LIMITS,
  type Limits,
  MAX_NAME_CHARACTERS,
  PROJECT_LIMITS,
  requireSound,
} from "../../../../formats/project/limits.ts";
import {
  packContent,
  type PackedContent,
  unpackContent,
} from "../../../../formats/project/packed.ts";
import { untakenName } from "../../../../formats/untaken_name.ts";
import { store as browserStore } from "../../../storage/browser_store.ts";
import { forgetHistoryOf } from "../../../storage/history.ts";
import { Slot } from "../../../storage/slot.ts";
import type { Store } from "../../../storage/store.ts";
import {
  fileFormat,
  type Heading,
  headingFormat,
  namesBelow,
  PROJECT_PREFIX,
  projectEntryAt,
} from "./entries.ts";
import { OpenProject } from "./open_project.ts";
import { type EarlierVersion, isVersioned, Versions } from "./versions.ts";

/** New contents by path. Undefined deletes the file. */
export type Changes = Readonly<Record<string, Content | undefined>>;

const ID_BYTES = 5;
const COURSE_PREFIX = "course-";

/** A project that this browser keeps. Wait for `loadLargeEntries` before using one. */
export class StoredProject extends OpenProject {
  override readonly isReadOnly = false;
  readonly versions: Versions;
  private readonly headingSlot: Slot<Heading | null>;
  private readonly slots = new Map<string, Slot<PackedContent | null>>();
  private readonly era: number;
  private readonly contents = computed(() => this.readFiles());
  private lastRead: ProjectFiles = {};

  constructor(readonly id: string, private readonly store: Store = browserStore) {
    super();
    this.era = store.era;
    this.headingSlot = new Slot(headingFormat(id), store);
    this.versions = new Versions(id, store);
  }

  /** Every project, deleted ones included, the last opened first. */
  static all(store: Store = browserStore): StoredProject[] {
    const ids = namesBelow(store.names, PROJECT_PREFIX).map((name) => name.split("/")[0]);
    return [...new Set(ids)].map((id) => new StoredProject(id, store))
      .sort((a, b) => b.heading.opened - a.heading.opened);
  }

  /** Stores a new project. A name that is taken gets a number. */
  static create(
    { name, files }: Project,
    store: Store = browserStore,
    id: string = freshId(),
  ): StoredProject {
    requireSound(files, limitsOf(id));
    const taken = StoredProject.all(store).filter(({ heading }) => !heading.isDeleted)
      .map((other) => other.name);
    const free = untakenName(name, (it) => taken.includes(it));
    const project = new StoredProject(id, store);
    // An assignment keeps its ID when it is begun again.
    forgetHistoryOf(store, fileFormat(id, "").name);
    batch(() => {
      project.describe({ name: free, opened: Date.now() });
      project.write(files);
    });
    return project;
  }

  /** A teacher's course is stored like a project, and is told apart by its ID. */
  static createCourse(course: Project, store: Store = browserStore): StoredProject {
    return StoredProject.create(course, store, COURSE_PREFIX + freshId());
  }

  get isCourse(): boolean {
    return this.id.startsWith(COURSE_PREFIX);
  }

  get limits(): Limits {
    return limitsOf(this.id);
  }

  /** Files whose heading is lost still make a project. */
  get heading(): Heading {
    return this.headingSlot.value ?? { name: "Recovered project", opened: 0 };
  }

  /** True even if all that is stored of it is damaged or unreadable, so that nothing replaces it. */
  get exists(): boolean {
    const { name } = this.headingSlot.format;
    return this.store.names.some((it) => it === name || it.startsWith(`${name}/file/`));
  }

  /** False if the browser cannot read some of its files, or cannot tell whether it has any. */
  get isWhole(): boolean {
    const files = fileFormat(this.id, "").name;
    return !this.store.isUnreadable(files) &&
      !this.store.unreadableNames.some((name) => name.startsWith(files));
  }

  override get name(): string {
    return this.heading.name;
  }

  override get files(): ProjectFiles {
    return this.contents.value;
  }

  /** Stores a second project with the same files. A copy that lacked some would look whole. */
  copy(): StoredProject {
    if (!this.isWhole) {
      throw new InputError(`Some files of “${this.name}” could not be read, so no copy was made.`);
    }
    const create = this.isCourse ? StoredProject.createCourse : StoredProject.create;
    return create({ name: `${this.name} (copy)`, files: this.files }, this.store);
  }

  describe(changes: Partial<Heading>): void {
    // Merely opening it must not put "Recovered project" in the place of its name.
    if (changes.opened && this.store.isUnreadable(this.headingSlot.format.name)) return;
    const heading = { ...this.heading, ...changes };
    this.headingSlot.set({ ...heading, name: heading.name.slice(0, MAX_NAME_CHARACTERS) });
  }

  override writeAt(path: string, text: string): void {
    if (this.store.era !== this.era || text === this.textAt(path)) return;
    this.versions.keepIfDue(this.files);
    this.write({ [path]: text });
  }

  /**
   * Changes several files at once, or throws an `InputError` and changes none. Gives the way to
   * take it back, which throws rather than undo later work too. With a `label`, such as "Before
   * deleting cat.ts", it first keeps a version.
   */
  change(changes: Changes, label?: string): () => void {
    const after = Object.entries({ ...this.files, ...changes })
      .filter((entry): entry is [string, Content] => entry[1] !== undefined);
    requireSound(Object.fromEntries(after), this.limits);
    if (label) this.versions.keep(this.files, label);
    const before = Object.keys(changes).map((path) => [path, this.contentAt(path)] as const);
    const arrivals = before.filter(([, content]) => content === undefined).map(([path]) => path);
    const remaining = new Set(after.map(([, content]) => content));
    batch(() => {
      for (const [path, content] of before) {
        // What no version holds, such as a picture, goes to My work instead.
        const isLost = content !== undefined && !isVersioned(path, content) &&
          !remaining.has(content);
        if (isLost && label) this.slotAt(path).keep(packContent(content), "deleted");
        const isGone = content !== undefined && changes[path] === undefined;
        const to = isGone && !isVersioned(path, content) &&
          arrivals.find((it) => changes[it] === content);
        if (to) this.versions.noteMove(path, arrivals.splice(arrivals.indexOf(to), 1)[0]);
      }
      this.write(changes);
    });
    const written = before.map(([path]) => this.contentAt(path));
    return () => {
      const touched = before.find(([path], at) => this.contentAt(path) !== written[at]);
      if (touched) throw new InputError(`${touched[0]} has changed since. See Earlier versions.`);
      this.change(Object.fromEntries(before), "Before an undo");
    };
  }

  /** Makes the files of text what they were. Pictures keep their looks, and get their old names. */
  goBackTo({ time, files }: EarlierVersion): () => void {
    const changes: Record<string, Content | undefined> = {};
    for (const [path, content] of Object.entries(this.files)) {
      const then = this.versions.pathAt(time, path);
      if (isVersioned(path, content)) changes[path] = undefined;
      else if (this.contentAt(then) === undefined && changes[then] === undefined) {
        Object.assign(changes, { [path]: undefined, [then]: content });
      }
    }
    return this.change({ ...changes, ...files }, "Before going back");
  }

  /** Removes all of it, with its versions and kept copies. There is no way back. */
  erase(): void {
    this.store.erase((name) => projectEntryAt(name)?.id === this.id);
  }

  /** The same object for as long as the files are the same, so that screens can tell a change. */
  private readFiles(): ProjectFiles {
    const files = namesBelow(this.store.names, fileFormat(this.id, "").name).flatMap((path) => {
      const packed = this.slotAt(path).value;
      return packed === null ? [] : [[path, unpackContent(packed)] as const];
    });
    const isSame = files.length === Object.keys(this.lastRead).length &&
      files.every(([path, content]) => this.lastRead[path] === content);
    return isSame ? this.lastRead : this.lastRead = Object.fromEntries(files);
  }

  private write(changes: Changes): void {
    for (const [path, content] of Object.entries(changes)) {
      this.slotAt(path).set(content === undefined ? null : packContent(content));
    }
  }

  private slotAt(path: string): Slot<PackedContent | null> {
    if (!this.slots.has(path)) {
      this.slots.set(path, new Slot(fileFormat(this.id, path), this.store));
    }
    return this.slots.get(path)!;
  }
}

function freshId(): string {
  return [...crypto.getRandomValues(new Uint8Array(ID_BYTES))].map((byte) =>
    byte.toString(16).padStart(2, "0")
  ).join("");
}

function limitsOf(id: string): Limits {
  return id.startsWith(COURSE_PREFIX) ? COURSE_LIMITS : PROJECT_LIMITS;
}
