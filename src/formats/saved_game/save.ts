import type { Actor } from "../../core/actor.ts";
import type { Lawn } from "../../worlds/lawn/lawn.ts";
import { LAWN_KINDS } from "../../worlds/lawn/recipe.ts";
import { stateOf } from "./actor_state.ts";
import { type CurrentSave, type SavedActor, VERSION } from "./format.ts";
import { ownFieldsOf } from "./own_fields.ts";

/** All that decides how a game goes on. A practice lawn has no waves, and is not saved. */
export function saveGame(lawn: Lawn): CurrentSave | undefined {
  const { seed, level, ticks, shed, waves, tally, autoCollect } = lawn;
  const { number, refusal } = lawn["reply"];
  return waves && {
    version: VERSION,
    seed,
    level,
    ticks,
    sun: shed.sun,
    waits: Object.fromEntries(shed.status.map(({ kind, wait }) => [kind, wait])),
    wave: waves.begun,
    countdown: waves.countdown,
    queue: waves.queue.map(({ kind, lane, tick }) => ({ kind, lane, tick })),
    actors: lawn.population.map(saveActor),
    lastId: lawn.engineRecord.lastId,
    autoCollect,
    reply: refusal === undefined ? { number } : { number, refusal },
    planted: { ...tally.planted },
    spawned: { ...tally.spawned },
  };
}

function saveActor(actor: Actor): SavedActor {
  const { id, x, y } = actor;
  const saved = { id, kind: actor.constructor.name, x, y, state: stateOf(actor) };
  const isOurs = LAWN_KINDS.some((kind) => kind === actor.constructor);
  return isOurs ? saved : { ...saved, own: ownFieldsOf(actor, saved.state) };
}
