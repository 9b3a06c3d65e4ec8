// Checked by hand, because mod.ts exports this and must need no library.
import { InputError } from "../../core/input_error.ts";
import { MAX_SEED } from "../../core/random.ts";
import { ENDLESS } from "../../worlds/lawn/levels.ts";
import { isLane } from "../../worlds/lawn/measures.ts";
import {
  type ActorState,
  type CurrentSave,
  type SavedActor,
  TACTIC_NAMES,
  VERSION,
} from "./format.ts";
import { isPlain } from "./own_fields.ts";
import { type FirstSave, fromVersion1 } from "./version_1.ts";

const MAX_SAVED_ACTORS = 5_000;
/** Some twenty-five days of the endless mode. Working out a later wave would hold up the page. */
const MAX_WAVE = 100_000;

type Check = (value: unknown) => boolean;

const STATE_CHECKS: Readonly<Record<keyof ActorState, Check>> = {
  health: isAmount,
  chill: isAmount,
  rest: isAmount,
  previousX: Number.isFinite,
  chewing: isAmount,
  bites: isCount,
  armour: isAmount,
  leapt: (value) => typeof value === "boolean",
  drift: Number.isFinite,
  tactic: (value) => TACTIC_NAMES.some((name) => name === value),
  rallied: isCount,
  age: isCount,
  heading: isCount,
  luck: Number.isInteger,
};

/** A saved game of any version, brought up to date. Anything else gets an `InputError`. */
export function readSavedGame(value: unknown): CurrentSave {
  const { version } = (value ?? {}) as { version?: unknown };
  if (version !== 1 && version !== VERSION) {
    throw new InputError(`Expected a saved game of version 1 or ${VERSION}, got ${version}.`);
  }
  const saved = version === 1 ? upToDate(value as FirstSave) : value as CurrentSave;
  requireSound({
    seed: isCount(saved.seed) && saved.seed <= MAX_SEED,
    level: isCount(saved.level) && saved.level >= 1 && saved.level <= ENDLESS,
    clock: [saved.ticks, saved.wave, saved.countdown].every(isCount) &&
      saved.wave <= Math.min(saved.ticks, MAX_WAVE),
    sun: isAmount(saved.sun) && typeof saved.autoCollect === "boolean",
    counts: isCount(saved.lastId) &&
      [saved.waits, saved.planted, saved.spawned].every((it) => isRecordOf(it, isCount)),
    reply: isCount(saved.reply?.number) && typeof (saved.reply.refusal ?? "") === "string",
    queue: isListOf(saved.queue, ({ lane, tick }) => isLane(lane) && isCount(tick)),
    lawn: isListOf(saved.actors, isSavedActor),
  });
  return saved;
}

function upToDate(old: FirstSave): CurrentSave {
  requireSound({ lawn: isListOf(old.actors, ({ changes }) => isRecordOf(changes, isPlain)) });
  return fromVersion1(old);
}

function requireSound(parts: Record<string, boolean>): void {
  const damaged = Object.keys(parts).find((part) => !parts[part]);
  if (damaged !== undefined) throw new InputError(`The saved game is damaged: see its ${damaged}.`);
}

function isSavedActor({ id, kind, x, y, state, own = {} }: SavedActor): boolean {
  return isCount(id) && typeof kind === "string" && Number.isFinite(x) && Number.isFinite(y) &&
    isRecordOf(own, isPlain) && isRecordOf(state, () => true) &&
    Object.entries(STATE_CHECKS).every(([name, isSound]) => {
      const value = state[name as keyof ActorState];
      return value === undefined || isSound(value);
    });
}

function isAmount(value: unknown): boolean {
  return Number.isFinite(value) && (value as number) >= 0;
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && isAmount(value);
}

function isRecordOf(record: unknown, isSound: Check): boolean {
  return typeof record === "object" && record !== null && Object.values(record).every(isSound);
}

function isListOf<Item>(list: readonly Item[], isSound: (item: Item) => boolean): boolean {
  return Array.isArray(list) && list.length <= MAX_SAVED_ACTORS &&
    list.every((item) => typeof item === "object" && item !== null && isSound(item));
}
