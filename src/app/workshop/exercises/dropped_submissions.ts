import { type FileWithPath, fromEvent } from "file-selector";
import { InputError } from "../../../core/input_error.ts";
import {
  CLUTTER,
  readSubmission,
  type Submission,
  TOO_MANY_SUBMISSIONS,
} from "../../../formats/hand_in.ts";
import { bytesOf } from "../../shell/files.ts";

/** Reads the files and folders of a drop or a file picker, if there are no more than `room`. */
export async function submissionsIn(event: Event, room: number): Promise<Submission[]> {
  const found = (await fromEvent(event) as FileWithPath[])
    .map((file) => ({ file, path: file.relativePath!.replace(/^\.?\//, "").split("/") }))
    .filter(({ path }) => !path.slice(1).some((name) => CLUTTER.test(name)));
  if (found.length === 0) throw new InputError("There are no files in that.");
  if (found.length > room) throw new InputError(TOO_MANY_SUBMISSIONS);
  // A folder that holds the whole class is no part of anybody's name.
  const isOneFolder = found.every(({ path }) => path.length > 1 && path[0] === found[0].path[0]);
  return await Promise.all(found.map(async ({ file, path }) => {
    const name = path.slice(isOneFolder ? 1 : 0).join("/");
    return { ...await readSubmission(name, file.size, () => bytesOf(file)), file: path.join("/") };
  }));
}
