import { computed } from "@preact/signals";
import type { Code } from "../../../compiler/code.ts";
import {
  type Content,
  isTextPath,
  type Project,
  type ProjectFiles,
  sourcesOf,
  textIn,
} from "../../../formats/project/files.ts";
import type { Editable } from "../../workshop/editor/editable.ts";

/** A project as the page works on it. Whoever reads `name`, `files` or `source` hears of changes. */
export abstract class OpenProject implements Project, Editable<Code> {
  private lastCode: Code = { files: {} };
  private readonly code = computed(() => {
    const files = sourcesOf(this.files);
    if (!haveSameFiles(files, this.lastCode.files)) this.lastCode = { files };
    return this.lastCode;
  });

  abstract get name(): string;
  abstract get files(): ProjectFiles;
  abstract get isReadOnly(): boolean;

  get source(): Code {
    return this.code.value;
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

function haveSameFiles(a: Code["files"], b: Code["files"]): boolean {
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path]);
}
