// Version 1 named what had changed in each actor by its private fields, and had no shots or chills.
import type { SavedGame } from "../../worlds/lawn/status.ts";
import {
  type ActorState,
  type CurrentSave,
  type OwnFields,
  type SavedActor,
  VERSION,
} from "./format.ts";

const NEW_NAMES: ReadonlyMap<string, keyof ActorState> = new Map([
  ["health", "health"],
  ["restLeft", "rest"],
  ["cameFrom", "previousX"],
  ["chewingLeft", "chewing"],
  ["bites", "bites"],
  ["armour", "armour"],
  ["hasLeapt", "leapt"],
  ["cellsSinceDrift", "drift"],
]);
/** It had no tactic either: a boss with no lid rampaged below this health, and else rallied. */
const RAMPAGE_HEALTH = 525;

interface OldActor {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly changes: OwnFields;
}

export interface FirstSave extends SavedGame {
  readonly actors: readonly OldActor[];
}

export function fromVersion1(old: FirstSave): CurrentSave {
  return {
    ...old,
    version: VERSION,
    actors: old.actors.map((actor, index) => actorFrom(actor, index + 1)),
    lastId: old.actors.length,
    autoCollect: false,
    reply: { number: 0 },
  };
}

function actorFrom({ kind, x, y, changes }: OldActor, id: number): SavedActor {
  const state: Record<string, unknown> = {};
  const own: [string, OwnFields[string]][] = [];
  for (const [field, value] of Object.entries(changes)) {
    const name = kind === "Sun" && field === "age" ? "age" : NEW_NAMES.get(field);
    if (name === undefined) own.push([field, value]);
    else state[name] = value;
  }
  if (kind === "Groundskeeper" && changes.armour === 0) {
    state.tactic = Number(changes.health) < RAMPAGE_HEALTH ? "rampage" : "rally";
  }
  return { id, kind, x, y, state, ...own.length > 0 && { own: Object.fromEntries(own) } };
}
