import type { Actor } from "../../core/actor.ts";
import { InputError } from "../../core/input_error.ts";
import { MAX_SEED } from "../../core/random.ts";
import type { Kind } from "../../core/recipe.ts";
import type { Lawn } from "./lawn.ts";
import { ENDLESS } from "./levels.ts";
import { isLane } from "./measures.ts";
import type { Tally } from "./status.ts";
import type { Arrival } from "./waves.ts";

const VERSION = 1;
const MAX_SAVED_ACTORS = 5_000;
/** The world sets these when it adds an actor. */
const SET_BY_THE_WORLD = ["id", "x", "y", "present"];

type Fields = Record<string, number | boolean>;

interface SavedActor {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** Only what play has changed, so that everything else comes from the class as it is today. */
  readonly changes: Fields;
}

/** A game in progress, as plain data. Shots in the air and effects are left out. */
export interface SavedGame extends Tally {
  readonly version: typeof VERSION;
  readonly seed: number;
  readonly level: number;
  readonly ticks: number;
  readonly sun: number;
  readonly waits: Record<string, number>;
  readonly wave: number;
  readonly countdown: number;
  readonly queue: readonly Arrival[];
  readonly actors: readonly SavedActor[];
}

export function saveGame(lawn: Lawn): SavedGame | undefined {
  const { seed, level, ticks, shed, waves, tally } = lawn;
  return waves && {
    version: VERSION,
    seed,
    level,
    ticks,
    sun: shed.sun,
    waits: Object.fromEntries(shed.status.map(({ kind, wait }) => [kind, wait])),
    wave: waves.begun,
    countdown: waves.countdown,
    queue: [...waves.queue],
    actors: [...lawn.units, ...lawn.pickups].map(saveActor),
    planted: { ...tally.planted },
    spawned: { ...tally.spawned },
  };
}

/** Puts a saved game on a new lawn of its level. Kinds and fields that are gone are skipped. */
export function restoreGame(lawn: Lawn, saved: SavedGame, kinds: readonly Kind[]): void {
  lawn.ticks = saved.ticks;
  for (const [kind, wait] of Object.entries(saved.waits)) lawn.shed.delay(kind, wait);
  if (lawn.waves !== undefined) {
    lawn.waves.begun = saved.wave;
    lawn.waves.countdown = saved.countdown;
    lawn.waves.queue = [...saved.queue];
  }
  for (const { kind: name, x, y, changes } of saved.actors) {
    const kind = kinds.find((candidate) => candidate.name === name);
    if (kind === undefined) continue;
    const actor = new kind();
    for (const [field, value] of Object.entries(fieldsOf(actor))) {
      if (typeof changes[field] === typeof value) Object.assign(actor, { [field]: changes[field] });
    }
    lawn.add(actor, x, y);
  }
  lawn.tally = { planted: { ...saved.planted }, spawned: { ...saved.spawned } };
}

/** Gives the value back if it is a saved game, and throws an `InputError` if not. */
export function readSavedGame(value: unknown): SavedGame {
  const saved = (value ?? {}) as SavedGame;
  if (saved.version !== VERSION) {
    throw new InputError(`Expected a saved game of version ${VERSION}, got ${saved.version}.`);
  }
  const checks = {
    seed: isCount(saved.seed) && saved.seed <= MAX_SEED,
    level: Number.isInteger(saved.level) && saved.level >= 1 && saved.level <= ENDLESS,
    clock: [saved.ticks, saved.wave, saved.countdown].every(isCount) && saved.wave <= saved.ticks,
    sun: isCount(saved.sun),
    counts: [saved.waits, saved.planted, saved.spawned].every((it) => isRecordOf(it, isCount)),
    queue: isListOf(saved.queue, ({ lane, tick }) => isLane(lane) && isCount(tick)),
    lawn: isListOf(saved.actors, isSavedActor),
  };
  const [damaged] = Object.entries(checks).find(([, isSound]) => !isSound) ?? [];
  if (damaged !== undefined) throw new InputError(`The saved game is damaged: see its ${damaged}.`);
  return saved;
}

function saveActor(actor: Actor): SavedActor {
  const fresh = fieldsOf(new (actor.constructor as Kind)());
  const changed = Object.entries(fieldsOf(actor)).filter(([name, value]) => value !== fresh[name]);
  const { x, y } = actor;
  return { kind: actor.constructor.name, x, y, changes: Object.fromEntries(changed) };
}

function fieldsOf(actor: Actor): Fields {
  return Object.fromEntries(
    Object.entries(actor).filter(([name, value]) =>
      isField(value) && !SET_BY_THE_WORLD.includes(name)
    ),
  );
}

function isSavedActor({ x, y, changes }: SavedActor): boolean {
  return Number.isFinite(x) && isLane(y) && isRecordOf(changes, isField);
}

function isField(value: unknown): boolean {
  return typeof value === "boolean" || Number.isFinite(value);
}

function isCount(value: unknown): boolean {
  return typeof value === "number" && Number.isFinite(value) && value >= 0;
}

function isRecordOf(record: unknown, isSound: (value: unknown) => boolean): boolean {
  return typeof record === "object" && record !== null && Object.values(record).every(isSound);
}

function isListOf<Item>(list: readonly Item[], isSound: (item: Item) => boolean): boolean {
  return Array.isArray(list) && list.length <= MAX_SAVED_ACTORS &&
    list.every((item) => item !== null && isSound(item));
}
