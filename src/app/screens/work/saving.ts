import { effect, signal } from "@preact/signals";
import { claimsToBeHandIn } from "../../../formats/hand_in.ts";
import { chooseFile } from "../../shell/files.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { complain, notify } from "../../shell/notices.tsx";
import { loadLargeEntries, store } from "../../storage/browser_store.ts";
import { exportWork, takeSnapshot } from "../../storage/export_work.ts";
import { UNEXPORTED } from "../../storage/risk.ts";
import {
  canKeepSaving,
  digestOf,
  type FileHandle,
  pickExistingFile,
  pickNewFile,
  recallFile,
  rememberFile,
  WRITING,
} from "./chosen_file.ts";
import type { Imported } from "./import_file.ts";

const SAVE_AFTER_MILLISECONDS = 2_000;

/** The name of the chosen file, and whether changes are going into it by themselves. */
export const savingTo = signal<{ readonly name: string; readonly isAutomatic: boolean }>();

type Result = "saved" | "no file" | "not allowed" | "changed elsewhere" | "unreadable here";

let timer: ReturnType<typeof setTimeout> | undefined;

/** From now on, each change to the work goes into the chosen file, if there is one. */
export function keepSaving(): void {
  if (!canKeepSaving()) return;
  effect(() => {
    // Deleting something changes only the names.
    void [store.read(UNEXPORTED), store.names];
    saveSoon();
  });
  document.addEventListener("visibilitychange", () => timer !== undefined && saveByItself());
}

/** What the Save button does. Where the browser cannot keep a file up to date, it downloads one. */
export async function save(): Promise<void> {
  if (!canKeepSaving()) return await exportWork();
  const chosen = await recallFile();
  if (chosen === undefined) return await saveToNewFile();
  const { handle } = chosen;
  try {
    await handle.requestPermission(WRITING);
    const result = await write();
    if (result === "changed elsewhere") await continueFrom(handle);
    else if (result === "saved") notify(savedNews(handle), { brief: true });
    else await exportWork();
  } catch (error) {
    await stopSaving();
    notify(`${failureNews(handle.name, error)} Press Save again to choose another file.`);
  }
}

export async function saveToNewFile(): Promise<void> {
  try {
    const handle = await pickNewFile();
    await choose(handle, await handle.getFile());
    if (await write() === "saved") notify(savedNews(handle));
    else await exportWork();
  } catch (error) {
    if (isCancelling(error)) return;
    // A school can forbid pages to write files, and still allow downloads.
    await stopSaving();
    await exportWork();
  }
}

/** Takes in the work from a file that the user picks, and goes on saving to it where that is allowed. */
export async function continueFromFile(): Promise<void> {
  let handle: FileHandle | undefined;
  try {
    if (canKeepSaving()) handle = await pickExistingFile();
  } catch (error) {
    if (isCancelling(error)) return;
  }
  if (handle === undefined) return await importAndTell(await chooseFile(".json,application/json"));
  // The browser asks only straight after a click, so this cannot wait for the import.
  await handle.requestPermission(WRITING).catch(() => {});
  await continueFrom(handle).catch((error) => notify(failureNews(handle.name, error)));
}

/** Takes in the work from a file, which is only read. */
export async function importAndTell(file: File | undefined): Promise<void> {
  const imported = file && await importFrom(file).catch(complain);
  if (imported) notify(imported.news);
}

export async function stopSaving(): Promise<void> {
  await inTurn(() => rememberFile());
  savingTo.value = undefined;
}

async function continueFrom(handle: FileHandle): Promise<void> {
  const file = await handle.getFile();
  // An empty file has no work to lose.
  const imported = file.size === 0 ? { text: "", news: "" } : await importFrom(file);
  if (imported === undefined) return;
  // A hand-in is for the teacher, and must stay as it is.
  if (claimsToBeHandIn(imported.text)) return notify(imported.news);
  await choose(handle, file);
  notify(`${imported.news} ${await write() === "saved" ? savedNews(handle) : ""}`.trim());
}

async function importFrom(file: File): Promise<Imported | undefined> {
  const { importFile } = await import("./import_file.ts").catch(recoverMissingPart);
  return await importFile(file);
}

/** `known` is the content whose work this browser has, and which may therefore be replaced. */
async function choose(handle: FileHandle, known: File): Promise<void> {
  const digest = await digestOf(known);
  await inTurn(() => rememberFile({ handle, digest }));
}

function saveSoon(): void {
  timer ??= setTimeout(saveByItself, SAVE_AFTER_MILLISECONDS);
}

async function saveByItself(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const before = savingTo.peek();
  try {
    if (await write() === "changed elsewhere" && before?.isAutomatic !== false) {
      notify(`${savingTo.peek()?.name} was changed somewhere else. Press Save to bring that in.`);
    }
  } catch (error) {
    if (before?.isAutomatic !== false) notify(failureNews(savingTo.peek()?.name, error));
  }
}

/** Writes all the work into the chosen file, unless the file may hold work that this browser lacks. */
function write(): Promise<Result> {
  return inTurn(async () => {
    const chosen = await recallFile();
    let result: Result | undefined;
    try {
      return result = chosen ? await writeTo(chosen.handle, chosen.digest) : "no file";
    } finally {
      savingTo.value = chosen && { name: chosen.handle.name, isAutomatic: result === "saved" };
    }
  });
}

async function writeTo(handle: FileHandle, known: string): Promise<Result> {
  if (await handle.queryPermission(WRITING) !== "granted") return "not allowed";
  if (await digestOf(await handle.getFile()) !== known) return "changed elsewhere";
  await loadLargeEntries();
  if (store.hasUnreadable) return "unreadable here";
  const { text, noteSaved } = await takeSnapshot();
  const digest = await digestOf(new Blob([text]));
  if (digest !== known) {
    // The browser writes to a spare file, which takes the place of this one on `close`.
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
    await rememberFile({ handle, digest });
  }
  if (!noteSaved()) saveSoon();
  return "saved";
}

/** Only one tab at a time uses the file. Where storage is blocked, locks are too, and tabs share nothing. */
async function inTurn<T>(action: () => Promise<T>): Promise<T> {
  const hasLocks = await navigator.locks?.query().then(() => true, () => false);
  return await (hasLocks ? navigator.locks.request("heirloom-file", action) : action());
}

function isCancelling(error: unknown): boolean {
  return (error as Error).name === "AbortError";
}

function savedNews({ name }: FileHandle): string {
  return `Saved to ${name}. Your changes will be saved there as you work.`;
}

function failureNews(name: string | undefined, error: unknown): string {
  return `Could not save to ${name}. ${(error as Error).message}`;
}
