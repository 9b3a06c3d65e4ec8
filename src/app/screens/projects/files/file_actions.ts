import { batch } from "@preact/signals";
import {
  applyEdits,
  type Code,
  type Edit,
  fileNameFor,
  isTestFile,
} from "../../../../compiler/code.ts";
import { InputError } from "../../../../core/input_error.ts";
import { isCodePath, isTextPath, pictureTypeOf } from "../../../../formats/project/files.ts";
import { type FoundFile, readFiles } from "../../../../formats/project/folder.ts";
import { isClutter } from "../../../../formats/project/limits.ts";
import { drawingNamed } from "../../../../scenes/art.ts";
import "../../../../scenes/gallery.ts";
import { DESIGN_FILE, readDesign, writeDesign } from "../../../../xray/uml/design.ts";
import { renamedDesign } from "../../../../xray/uml/renamed_design.ts";
import { adviser } from "../../../code/page_adviser.ts";
import { TEXTBOOK } from "../../../code/textbook.ts";
import { notify } from "../../../shell/notices.tsx";
import type { Buffers } from "../../../editor/buffers.ts";
import { ownClassesBelow } from "../pictures/wearers.ts";
import type { Changes, StoredProject } from "../store/stored_project.ts";

const NEW_TEST_FILE = `import { assertEquals } from "@std/assert";

Deno.test("say here what should be true", () => {
  assertEquals("what you get", "what you expect");
});
`;

/** What a learner does to a project's files. Each throws an `InputError` if it cannot be done. */
export class FileActions {
  constructor(private readonly project: StoredProject, private readonly buffers: Buffers) {}

  /** A path with no ending is taken for code. */
  create(typed: string): void {
    const path = withEnding(tidy(typed), ".ts");
    if (!isTextPath(path)) {
      throw new InputError("A new file ends in .ts, .md, .txt, .json or .csv.");
    }
    this.requireFree(path);
    this.project.change({ [path]: isTestFile(path) ? NEW_TEST_FILE : "" });
    this.buffers.open(path);
  }

  /** Gives a file or a folder a new path, and keeps the imports right. */
  async move(from: string, typed: string): Promise<void> {
    const isFile = this.project.contentAt(from) !== undefined;
    const to = isFile ? withEnding(tidy(typed), /\.\w+$/.exec(from)?.[0] ?? "") : tidy(typed);
    if (to === from) return;
    if (isFile && isTextPath(from) !== isTextPath(to)) {
      throw new InputError("That ending would make it another kind of file.");
    }
    const moves = this.pathsAt(from).map((path) => [path, to + path.slice(from.length)]);
    const undo = await this.rewrite([], Object.fromEntries(moves), `Before moving ${from}`);
    notify(`${from} is now ${to}.`, { undo });
  }

  /** Deletes a file, or a folder with all that is in it. */
  remove(path: string): void {
    const changes = Object.fromEntries(this.pathsAt(path).map((each) => [each, undefined]));
    notify(`${path} is deleted.`, {
      undo: this.project.change(changes, `Before deleting ${path}`),
    });
  }

  async add(found: readonly FoundFile[]): Promise<void> {
    const files = await readFiles(
      found.filter(({ path }) => !isClutter(path)),
      this.project.limits,
    );
    const paths = Object.keys(files);
    if (paths.length === 0) throw new InputError("There are no files in that.");
    const replaced = paths.filter((path) => this.project.contentAt(path) !== undefined);
    const undo = this.project.change(files, "Before adding files");
    this.buffers.open(paths[0]);
    const added = paths.length === 1 ? paths[0] : `${paths.length} files`;
    notify(`Added ${added}${replaced.length > 0 ? `, in place of ${replaced.join(", ")}` : ""}.`, {
      undo,
    });
  }

  /** Makes the edits of a rename. A class takes along the file and pictures named after it. */
  async rename(edits: readonly Edit[], from: string, to: string): Promise<void> {
    const { source } = this.project;
    const { files } = source;
    const declaring = edits.find(({ file, start }) =>
      /\b(class|interface|enum)\s+$/.test(files[file].slice(0, start))
    )?.file;
    const kept = declaring ? await this.pictureToKeep(from, to) : {};
    const design = await this.designAfter(edits);
    this.requireUnchanged(source);
    const moves = Object.keys(declaring ? this.project.files : {}).flatMap((path) => {
      const [, folder, name, ending] = /^(.*\/|)([^.]*)(.*)$/.exec(path)!;
      const isNamesake = path === declaring && name + ending === fileNameFor(from);
      const isPicture = name === from && pictureTypeOf(path) !== undefined;
      const target = folder + (isNamesake ? fileNameFor(to) : to + ending);
      const isFree = this.project.contentAt(target) === undefined;
      return (isNamesake || isPicture) && isFree ? [[path, target]] : [];
    });
    // Code that asks for the picture by name, as a flipbook does, must still find it.
    const isAskedFor = Object.values(files).some((text) => isQuotedIn(text, from));
    const copied = moves.filter(([path]) => isAskedFor && pictureTypeOf(path) !== undefined);
    const copies = copied.map(([path, target]) => [target, this.project.files[path]]);
    const undo = await this.rewrite(
      edits,
      Object.fromEntries(moves.filter((move) => !copied.includes(move))),
      `Before renaming ${from}`,
      { ...kept, ...Object.fromEntries(copies), ...design },
    );
    const count = new Set(edits.map(({ file }) => file)).size;
    notify(`${from} is now ${to}, in ${count === 1 ? "one file" : `${count} files`}.`, { undo });
  }

  /** A kept design takes the new name too, or the code would seem to have departed from it. */
  private async designAfter(edits: readonly Edit[]): Promise<Changes> {
    const { source } = this.project;
    const text = this.project.textAt(DESIGN_FILE);
    if (text === undefined) return {};
    const before = await adviser.ask("outline", source);
    const after = await adviser.ask("outline", { files: applyEdits(source.files, edits) });
    const { classes } = readDesign(text);
    const renamed = writeDesign(renamedDesign(classes, before.classes, after.classes));
    return renamed === writeDesign(classes) ? {} : { [DESIGN_FILE]: renamed };
  }

  /** An actor that wears our picture of its name would lose it with the name, so it gets a copy. */
  private async pictureToKeep(from: string, to: string): Promise<Changes> {
    const { pictures, source } = this.project;
    const drawing = drawingNamed(from);
    if (!drawing || [from, to].some((name) => Object.hasOwn(pictures, name))) return {};
    const hierarchy = TEXTBOOK.with(await adviser.ask("outline", source));
    return ownClassesBelow("Actor", hierarchy).includes(from) ? { [`${to}.svg`]: drawing } : {};
  }

  /** Makes edits and then moves, as one change. Gives the way to take it back. */
  private async rewrite(
    edits: readonly Edit[],
    moves: Readonly<Record<string, string>>,
    label: string,
    additions: Changes = {},
  ): Promise<() => void> {
    const { project, buffers } = this;
    const { source } = project;
    const edited = applyEdits(source.files, edits);
    const texts = applyEdits(edited, await adviser.ask("editsForMoves", { files: edited }, moves));
    this.requireUnchanged(source);
    const pairs = Object.entries(moves);
    pairs.forEach(([, to]) => Object.hasOwn(moves, to) || this.requireFree(to));
    const isEdited = (path: string): boolean =>
      isCodePath(path) && texts[path] !== source.files[path];
    const changes: Changes = Object.fromEntries([
      ...Object.entries(additions),
      ...Object.entries(texts).filter(([path]) => isEdited(path)),
      ...pairs.map(([from]) => [from, undefined]),
      ...pairs.map(([from, to]) => [to, isEdited(from) ? texts[from] : project.files[from]]),
    ]);
    return batch(() => {
      const undo = project.change(changes, label);
      pairs.forEach(([from, to]) => buffers.noteMove(from, to));
      return () =>
        batch(() => {
          undo();
          pairs.forEach(([from, to]) => buffers.noteMove(to, from));
        });
    });
  }

  private pathsAt(place: string): string[] {
    return Object.keys(this.project.files).filter((path) => `${path}/`.startsWith(`${place}/`));
  }

  private requireUnchanged(source: Code): void {
    if (source !== this.project.source) throw new InputError("The code has changed. Try again.");
  }

  private requireFree(path: string): void {
    if (this.project.contentAt(path) !== undefined) {
      throw new InputError(`There is a file ${path} already.`);
    }
  }
}

function isQuotedIn(text: string, name: string): boolean {
  return ['"', "'", "`"].some((quote) => text.includes(quote + name + quote));
}

function tidy(typed: string): string {
  const [forbidden] = /[:*?"<>|]/.exec(typed) ?? [];
  if (forbidden) throw new InputError(`Windows allows no ${forbidden} in the name of a file.`);
  return typed.normalize().split(/[\\/]/).map((part) => part.trim())
    .filter((part) => part !== "" && part !== ".").join("/");
}

function withEnding(path: string, ending: string): string {
  if (/(^|\/)(\.ts)?$/.test(path)) throw new InputError("Give it a name.");
  return /\.\w+$/.test(path) ? path : path + ending;
}
