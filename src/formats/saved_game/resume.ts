import type { Kind } from "../../core/recipe.ts";
import type { Lawn } from "../../worlds/lawn/lawn.ts";
import { kindNamed, newLawn } from "../../worlds/lawn/recipe.ts";
import { restoreState } from "./actor_state.ts";
import type { CurrentSave, SavedActor } from "./format.ts";
import { restoreOwnFields } from "./own_fields.ts";
import { saveGame } from "./save.ts";

/** A lawn that goes on as the saved one would have. Kinds that are gone are skipped. */
export function resumeGame(saved: CurrentSave, guests: readonly Kind[]): Lawn {
  const { seed, level, autoCollect } = saved;
  const lawn = newLawn(seed, { level, sun: 0, autoCollect }, guests, saveGame);
  lawn.engineRecord.ticks = saved.ticks;
  lawn.shed.earn(saved.sun);
  for (const [kind, wait] of Object.entries(saved.waits)) lawn.shed.delay(kind, wait);
  const waves = lawn.waves!;
  waves.begun = saved.wave;
  waves.countdown = saved.countdown;
  waves.queue = [...saved.queue];
  for (const actor of saved.actors) restoreActor(lawn, actor, guests);
  lawn.engineRecord.lastId = Math.max(lawn.engineRecord.lastId, saved.lastId);
  lawn["reply"] = saved.reply;
  lawn.tally = { planted: { ...saved.planted }, spawned: { ...saved.spawned } };
  return lawn;
}

function restoreActor(lawn: Lawn, saved: SavedActor, guests: readonly Kind[]): void {
  const kind = kindNamed(saved.kind, guests);
  if (kind === undefined) return;
  const actor = new kind();
  // So that it gets its old id, by which a player's commands name it.
  lawn.engineRecord.lastId = Math.max(lawn.engineRecord.lastId, saved.id - 1);
  // Units arrive only in whole lanes, but a learner's may have been between two.
  lawn.add(actor, saved.x, Math.round(saved.y));
  actor.y = saved.y;
  restoreState(actor, saved.state);
  restoreOwnFields(actor, saved.own ?? {});
}
