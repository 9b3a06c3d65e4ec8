import { readFileSync, statSync } from "node:fs";
import { InputError } from "../../core/input_error.ts";
import type { Flags } from "./flags.ts";

export const FORCE = "force";

/**
 * Throws unless each path is free, or holds what the same command wrote earlier, or `--force` was
 * given. Call it before the first write, so that a refusal leaves everything as it was.
 */
export function requireReplaceable(
  paths: readonly string[],
  isOurs: (text: string, path: string) => boolean,
  flags: Flags,
): void {
  if (flags.has(FORCE)) return;
  const others = paths.filter((path) => {
    const text = textAt(path);
    return text !== undefined && text !== "" && !isOurs(text, path);
  });
  if (others.length === 0) return;
  const [list, them] = [
    others.map((it) => `"${it}"`).join(", "),
    others.length > 1 ? "them" : "it",
  ];
  throw new InputError(
    `Nothing was written, because it would replace ${list}, and this command did not write ${them}. Choose another place, or add --${FORCE} to replace ${them}.`,
  );
}

/** Undefined if there is nothing to lose, as with a free name, or a device such as /dev/stdout. */
function textAt(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path, "utf8") : undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw new InputError(`Cannot read "${path}", so it was not replaced: ${message}`);
  }
}
