// The one place where the format's names meet the classes' fields. Brackets reach a private field
// and are still checked by the compiler, so the classes need no code for saving, and a renamed
// field is an error here instead of a changed format.
import type { Actor } from "../../core/actor.ts";
import { Direction } from "../../core/direction.ts";
import { Random } from "../../core/random.ts";
import type { Family } from "../../core/recipe.ts";
import * as lawn from "../../worlds/lawn/mod.ts";
import { type ActorState, TACTIC_NAMES } from "./format.ts";

const TACTICS = { march: lawn.March, rally: lawn.Rally, rampage: lawn.Rampage };

/** What one class adds to an actor's state. */
interface Part {
  save(actor: Actor): ActorState;
  restore(actor: Actor, state: ActorState): void;
}

function partOf<Member extends Actor>(
  family: Family<Member>,
  save: (member: Member) => ActorState,
  restore: (member: Member, state: ActorState) => void,
): Part {
  return {
    save: (actor) => actor instanceof family ? save(actor) : {},
    restore: (actor, state) => actor instanceof family ? restore(actor, state) : undefined,
  };
}

const LUCK: Part = {
  save: ({ engineRecord: { stream } }) => stream ? { luck: stream["state"] } : {},
  restore(actor, { luck }): void {
    if (luck !== undefined) (actor.engineRecord.stream = new Random(0))["state"] = luck;
  },
};

const PARTS: readonly Part[] = [
  LUCK,
  partOf(lawn.Unit, (unit) => {
    const chill = unit["effects"].find((effect) => effect instanceof lawn.Chill);
    return { health: unit["health"], ...chill && { chill: chill["ticksLeft"] } };
  }, (unit, { health, chill }) => {
    unit["health"] = health ?? unit["health"];
    if (chill === undefined) return;
    const effect = new lawn.Chill();
    effect["ticksLeft"] = chill;
    unit["effects"] = [effect];
  }),
  partOf(lawn.Producer, (plant) => ({ rest: plant["restLeft"] }), (plant, { rest }) => {
    plant["restLeft"] = rest ?? plant["restLeft"];
  }),
  partOf(lawn.Zombie, (zombie) => ({
    previousX: zombie["cameFrom"],
    chewing: zombie["chewingLeft"],
    bites: zombie["bites"],
  }), (zombie, { previousX = 0, chewing = 0, bites = 0 }) => {
    zombie["cameFrom"] = previousX;
    zombie["chewingLeft"] = chewing;
    zombie["bites"] = bites;
  }),
  partOf(lawn.Potlid, (zombie) => ({ armour: zombie["armour"] }), (zombie, { armour }) => {
    zombie["armour"] = armour ?? zombie["armour"];
  }),
  partOf(lawn.Hopper, (zombie) => ({ leapt: zombie["hasLeapt"] }), (zombie, { leapt = false }) => {
    zombie["hasLeapt"] = leapt;
  }),
  partOf(lawn.Drifter, (zombie) => ({ drift: zombie["cellsSinceDrift"] }), (zombie, { drift }) => {
    zombie["cellsSinceDrift"] = drift ?? 0;
  }),
  partOf(lawn.Groundskeeper, (boss) => {
    const tactic = boss["tactic"];
    return {
      tactic: TACTIC_NAMES.find((name) => tactic instanceof TACTICS[name]),
      ...tactic instanceof lawn.Rally && { rallied: tactic["ticks"] },
    };
  }, (boss, { tactic: name = "march", rallied = 0 }) => {
    const tactic = boss["tactic"] = new TACTICS[name]();
    if (tactic instanceof lawn.Rally) tactic["ticks"] = rallied;
  }),
  partOf(lawn.Sun, (sun) => ({ age: sun["age"] }), (sun, { age = 0 }) => {
    sun["age"] = age;
  }),
  partOf(lawn.Shot, (shot) => ({ heading: Direction.ALL.indexOf(shot["heading"]) }), (shot, it) => {
    if (it.heading !== undefined) shot["heading"] = Direction.UP.turned(it.heading);
  }),
];

export function stateOf(actor: Actor): ActorState {
  return Object.assign({}, ...PARTS.map((part) => part.save(actor)));
}

export function restoreState(actor: Actor, state: ActorState): void {
  for (const part of PARTS) part.restore(actor, state);
}
