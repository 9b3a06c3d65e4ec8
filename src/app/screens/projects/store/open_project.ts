import { computed, type ReadonlySignal } from "@preact/signals";
import type { Code } from "../../../../compiler/code.ts";
import {
  type Content,
  isTextPath,
  pictureTypeOf,
  type Project,
  type ProjectFiles,
} from "../../../../formats/project/files.ts";
import { sourcesOf, textIn } from "../../../../formats/project/texts.ts";
import { picturesOf } from "../../../../formats/project/packed.ts";
import type { Editable } from "../../../editor/editable.ts";

/** A project as the page works on it. Whoever reads `name`, `files` or `source` hears of changes. */
export abstract class OpenProject implements Project, Editable {
  private readonly sources = steady(() => sourcesOf(this.files));
  private readonly code = computed((): Code => ({ files: this.sources.value }));
  private readonly pictureFiles = steady(() =>
    Object.fromEntries(Object.entries(this.files).filter(([path]) => pictureTypeOf(path)))
  );
  private readonly addresses = computed(() => picturesOf(this.pictureFiles.value));

  abstract get name(): string;
  abstract get files(): ProjectFiles;
  abstract get isReadOnly(): boolean;

  get source(): Code {
    return this.code.value;
  }

  /** The address of each picture, by its bare name. It is the same object until one changes. */
  get pictures(): Readonly<Record<string, string>> {
    return this.addresses.value;
  }

  contentAt(path: string): Content | undefined {
    return Object.hasOwn(this.files, path) ? this.files[path] : undefined;
  }

  textAt(path: string): string | undefined {
    const content = this.contentAt(path);
    return content !== undefined && isTextPath(path) ? textIn(content) : undefined;
  }

  abstract writeAt(path: string, text: string): void;
}

/** A computed record that stays the same object for as long as it has the same entries. */
function steady<T>(make: () => Record<string, T>): ReadonlySignal<Record<string, T>> {
  let last: Record<string, T> = {};
  return computed(() => {
    const next = make();
    const keys = Object.keys(next);
    const isSame = keys.length === Object.keys(last).length &&
      keys.every((key) => next[key] === last[key]);
    return last = isSame ? last : next;
  });
}
