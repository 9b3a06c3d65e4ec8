import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../core/input_error.ts";
import {
  CLUTTER,
  MAX_SUBMISSIONS,
  readSubmission,
  type Submission,
  TOO_MANY_SUBMISSIONS,
} from "../../formats/hand_in.ts";
import { readFile as readPipe } from "../system/read_file.ts";

/** Reads the named files, and every file below the named folders. */
export async function readSubmissions(paths: readonly string[]): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const path of paths) {
    const status = statSync(path, { throwIfNoEntry: false });
    if (status === undefined) throw new InputError(`There is no file or folder "${path}".`);
    if (!status.isDirectory()) {
      submissions.push(await readSubmission(path, status.size, () => readPipe(path)));
      continue;
    }
    const before = submissions.length;
    for (const name of filesBelow(path)) {
      if (submissions.length === MAX_SUBMISSIONS) {
        throw new InputError(TOO_MANY_SUBMISSIONS);
      }
      const file = join(path, name);
      const read = await readSubmission(name, statSync(file).size, () => readFile(file));
      submissions.push({ ...read, file });
    }
    if (submissions.length === before) throw new InputError(`The folder "${path}" has no files.`);
  }
  return submissions;
}

/** Links are not followed: one in a student's folder could point at any file of the teacher's. */
function* filesBelow(top: string, below = ""): Generator<string> {
  const entries = readdirSync(join(top, below), { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  for (const entry of entries) {
    if (entry.isDirectory()) yield* filesBelow(top, join(below, entry.name));
    else if (entry.isFile()) yield join(below, entry.name);
  }
}
