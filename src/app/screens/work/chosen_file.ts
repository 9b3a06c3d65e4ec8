// The file that Save writes to, in browsers that let a page keep writing to one.
import { createStore, del, get, set, type UseStore } from "idb-keyval";

/** The parts of the File System Access API that only Chrome and Edge have, and the types lack. */
export interface FileHandle extends FileSystemFileHandle {
  queryPermission(options: typeof WRITING): Promise<PermissionState>;
  requestPermission(options: typeof WRITING): Promise<PermissionState>;
}

interface Pickers {
  showSaveFilePicker?(options: object): Promise<FileHandle>;
  showOpenFilePicker?(options: object): Promise<FileHandle[]>;
}

export interface ChosenFile {
  readonly handle: FileHandle;
  /** Of the file's bytes when this browser last read or wrote them. Others mean other work. */
  readonly digest: string;
}

export const WRITING = { mode: "readwrite" } as const;
const PICKING = {
  id: "heirloom-work",
  types: [{ description: "Heirloom work", accept: { "application/json": [".json"] } }],
};
const KEY = "chosen";

const pickers = globalThis as Pickers;
let database: UseStore | undefined;
/** The choice lasts for this tab alone if the browser will not store it. */
let unstored: ChosenFile | undefined;

/** A page on plain HTTP, or in a frame of another site, may not use the pickers. */
export function canKeepSaving(): boolean {
  return pickers.showSaveFilePicker !== undefined && top === self;
}

export function pickNewFile(): Promise<FileHandle> {
  // The picker empties a file that is chosen, so it must not suggest the name of an earlier one.
  const suggestedName = `heirloom-work-from-${new Date().toLocaleDateString("sv")}.json`;
  return pickers.showSaveFilePicker!({ ...PICKING, suggestedName });
}

export async function pickExistingFile(): Promise<FileHandle> {
  return (await pickers.showOpenFilePicker!(PICKING))[0];
}

/** The choice that any tab of this browser made last. */
export async function recallFile(): Promise<ChosenFile | undefined> {
  try {
    return unstored ?? await get<ChosenFile>(KEY, open());
  } catch {
    return undefined;
  }
}

/** With no file, forgets the choice. */
export async function rememberFile(file?: ChosenFile): Promise<void> {
  unstored = undefined;
  try {
    await del(KEY, open());
    if (file) await set(KEY, file, open());
  } catch {
    unstored = file;
  }
}

export async function digestOf(content: Blob): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer())).join();
}

function open(): UseStore {
  return database ??= createStore("heirloom-file", "choice");
}
