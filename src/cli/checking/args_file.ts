import { copyFileSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { FILE } from "./cases.ts";

/** The original course lets a program read its arguments from this file. */
export const ARGS_FILE = "args.txt";

/**
 * Fills `copy` with all that is in `folder`, but for the files that the checks write. A program can
 * run there as it does at home, and the student's own `args.txt` is never opened or moved.
 */
export function standInFor(folder: string, copy: string): void {
  for (const name of readdirSync(folder)) {
    const [from, to] = [join(folder, name), join(copy, name)];
    const status = statSync(from, { throwIfNoEntry: false });
    if ([ARGS_FILE, FILE].includes(name.toLowerCase()) || from === copy) continue;
    // Windows lets anybody make a junction, but only an administrator link to a file.
    if (status?.isDirectory()) symlinkSync(from, to, "junction");
    else if (status?.isFile()) copyFileSync(from, to);
  }
}
