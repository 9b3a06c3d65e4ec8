import { lstatSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, normalize, sep } from "node:path";
import { InputError } from "../../core/input_error.ts";
import { plainWords } from "../../formats/csv.ts";
import type { FoundFile } from "../../formats/project/folder.ts";
import { isClutter, requireWithin } from "../../formats/project/limits.ts";
import type { Delivery } from "../../marking/class/gather.ts";
import { CLASS_LIMITS, isHidden, isWanted } from "../../marking/class/entries.ts";
import { warn } from "../system/output.ts";
import { readFile as readPipe } from "../system/read_file.ts";

const UNREADABLE = "It cannot be opened. If its name has an accent, the name is not UTF-8: " +
  "rename it, or mark the zip that it came from.";

/** A file that was named, or every file below a folder. */
export function deliveryAt(path: string): Delivery {
  const status = statSync(path, { throwIfNoEntry: false });
  if (status === undefined) throw new InputError(`There is no file or folder "${path}".`);
  if (!status.isDirectory()) {
    const read = (): Promise<Uint8Array> => status.isFile() ? readFile(path) : readPipe(path);
    return { files: [{ path: withSlashes(path), size: status.size, read }] };
  }
  const files: FoundFile[] = [];
  for (const file of filesBelow(path)) requireWithin(CLASS_LIMITS, files.push(file), 0);
  if (files.length === 0) throw new InputError(`The folder "${path}" has no files.`);
  return { folder: withSlashes(normalize(path)).replace(/\/$/, ""), files };
}

function* filesBelow(top: string, path = ""): Generator<FoundFile> {
  const place = join(top, path);
  let names: string[];
  try {
    const status = path === "" ? statSync(place) : lstatSync(place);
    if (status.isFile()) {
      if (!isWanted(path)) return;
      return yield { path, size: status.size, time: status.mtimeMs, read: () => readFile(place) };
    }
    // A link in a student's folder could point at any file of the teacher's.
    if (!status.isDirectory()) {
      if (isHidden(path)) return;
      return warn(plainWords(`"${place}" is a link, and was not followed.`));
    }
    names = readdirSync(place).filter((name) => !isClutter(name));
  } catch {
    return yield { path, size: 0, read: () => Promise.reject(new InputError(UNREADABLE)) };
  }
  const isEmpty = names.every((name) => isHidden(name) && !isWanted(name));
  if (isEmpty && path !== "" && !isHidden(path)) {
    warn(plainWords(`The folder "${place}" is empty.`));
  }
  for (const name of names.sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    yield* filesBelow(top, path === "" ? name : `${path}/${name}`);
  }
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}
