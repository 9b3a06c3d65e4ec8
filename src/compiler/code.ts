import type { GuestProgram } from "../xray/source_index.ts";

/** A learner's TypeScript: the `.ts` files of a project, by path. */
export interface Code {
  readonly files: Readonly<Record<string, string>>;
  /** Our classes need no import, as in the workshop and in exercises. */
  readonly hasGlobals?: boolean;
  /** Its tests run as it loads and print their results, for a screen that has no Tests panel. */
  readonly printsTests?: boolean;
}

/** A change to one of those files. Positions are those of the text before any change. */
export interface Edit {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The file that holds what is typed in the workshop, an exercise or a lesson. */
export const WORKSHOP_FILE = "workshop.ts";
/** The file that holds the lines of the code pad. It is never stored, and no learner's file has its name. */
export const BENCH_FILE = "<bench>.ts";
/** That file has all its imports on line 1, and then one line for each that was typed. */
export const FIRST_BENCH_LINE = 2;
/** A project that has this file starts there. */
export const MAIN_FILE = "main.ts";
/** In a `Span`, this goes before a learner's path, which keeps it apart from ours. */
export const GUEST_FOLDER = "project/";

/** What is typed in the workshop, an exercise or a lesson, as the code of a project. */
export function workshopCode(text: string): Code {
  return { files: { [WORKSHOP_FILE]: text }, hasGlobals: true, printsTests: true };
}

/** The code that a program was compiled from. */
export function sourceOf({ index, isFromWorkshop }: GuestProgram): Code {
  const files = Object.entries(index.files).map((
    [path, text],
  ) => [path.slice(GUEST_FOLDER.length), text]);
  const code = { files: Object.fromEntries(files) };
  return isFromWorkshop ? workshopCode(code.files[WORKSHOP_FILE]) : code;
}

export function haveSameFiles({ files }: Code, { files: others }: Code): boolean {
  const paths = Object.keys(files);
  return paths.length === Object.keys(others).length &&
    paths.every((path) => files[path] === others[path]);
}

/** The file that the Layout tab writes. */
export const LAYOUTS_FILE = "layouts.ts";

/** Whether `deno test` would take a file for a test. */
export function isTestFile(path: string): boolean {
  return /(^|[/_.])test\.ts$/.test(path);
}

/** Whether a file is a command, which is meant for a terminal. Like a test, it holds up no other. */
export function isForTheTerminal(source: string): boolean {
  return /\b(Deno\.args|process\.argv)\b/.test(source);
}

/** The name of the file that holds a class: `big_cat.ts` for `BigCat`. */
export function fileNameFor(className: string): string {
  return `${className.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})/gu, "_").toLowerCase()}.ts`;
}

/**
 * The files that a run starts from, in order. The file that imports the layouts comes early, so
 * that the sprites in them are ready in time even if those import the game.
 */
export function entriesOf({ files }: Code): string[] {
  const usesLayouts = (path: string): boolean => files[path].includes(`/${LAYOUTS_FILE}`);
  const sources = Object.keys(files).filter((path) => !isTestFile(path));
  const starts = sources.filter((path) => sources.length === 1 || !isForTheTerminal(files[path]));
  const others = starts.filter((path) => path !== MAIN_FILE)
    .sort().sort((a, b) => Number(usesLayouts(b)) - Number(usesLayouts(a)));
  return starts.includes(MAIN_FILE) ? [MAIN_FILE, ...others] : others;
}

/** The path that a relative import leads to. */
export function resolvePath(specifier: string, from: string): string {
  const path = from.split("/").slice(0, -1);
  for (const part of specifier.split("/")) {
    if (part === ".." && path.length > 0 && path.at(-1) !== "..") path.pop();
    else if (part !== ".") path.push(part);
  }
  return path.join("/");
}

/** The reverse of `resolvePath`. */
export function specifierFor(path: string, from: string): string {
  const [target, folders] = [path.split("/"), from.split("/").slice(0, -1)];
  while (target.length > 1 && target[0] === folders[0]) {
    [target, folders].forEach((it) => it.shift());
  }
  return [...folders.length > 0 ? folders.map(() => "..") : ["."], ...target].join("/");
}

/** The files with the edits made. Edits at one place go in in the order given. */
export function applyEdits(files: Code["files"], edits: readonly Edit[]): Record<string, string> {
  const edited = { ...files };
  for (const { file, start, end, text } of edits.toSorted((a, b) => a.start - b.start).reverse()) {
    edited[file] = edited[file].slice(0, start) + text + edited[file].slice(end);
  }
  return edited;
}
