import { InputError } from "../../core/input_error.ts";
import { quoted } from "../../formats/bad_line.ts";
import { Flags } from "../system/flags.ts";

const ARGUMENTS = 3;

/** Arguments that earn the usage line. */
export class WrongUsage extends InputError {
  override name = "WrongUsage";
}

/** What the arguments of `heirloom shadowlife` ask for. */
export interface Request {
  readonly tickRate: number;
  readonly maxTicks: number;
  readonly path: string;
  readonly flags: Flags;
}

export function requestFrom(args: readonly string[]): Request {
  const flags = flagsIn(args);
  if (flags.words.length !== ARGUMENTS) {
    throw new WrongUsage(`Expected ${ARGUMENTS} arguments, got ${flags.words.length}.`);
  }
  const [rate, ticks, path] = flags.words;
  if (/^-[a-z]$/i.test(path)) throw new WrongUsage(`There is no option ${path}.`);
  return { tickRate: whole("tick rate", rate), maxTicks: whole("max ticks", ticks), path, flags };
}

function flagsIn(args: readonly string[]): Flags {
  try {
    return new Flags(args, [], ["headless", "strict", "trace", "json", "no-open"]);
  } catch (error) {
    throw error instanceof InputError ? new WrongUsage(error.message) : error;
  }
}

function whole(what: string, text: string): number {
  if (/^\+?\d+$/.test(text)) return Math.min(Number(text), Number.MAX_SAFE_INTEGER);
  throw new WrongUsage(`<${what}> must be a whole number, 0 or more, not ${quoted(text)}.`);
}
