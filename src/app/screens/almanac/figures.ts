import type { Plant, Potlid, Slinger, Zombie } from "../../../worlds/lawn/mod.ts";
import { lawnLooks } from "../../../worlds/lawn/appearance.ts";

/** A name and a value, such as `Cost` and `100 sun`. */
export type Figure = readonly [name: string, value: string];

/** The numbers of a unit, read from a new object of its class. */
export function figuresOf(unit: Plant | Zombie): Figure[] {
  // Whichever of these members its class happens to have.
  const has:
    & Partial<Pick<Slinger, "cost" | "rechargeSeconds" | "restSeconds" | "makeShot">>
    & Partial<Pick<Potlid, "speed" | "biteDamage" | "threat">> = unit;
  const { armour } = lawnLooks(unit);
  const figures: [string, number | undefined, string][] = [
    ["Cost", has.cost, "sun"],
    ["Health", unit.maxHealth, ""],
    ["Armour", typeof armour === "number" ? armour : undefined, ""],
    ["Recharge", has.rechargeSeconds, "s"],
    ["Works every", has.restSeconds, "s"],
    ["Shot damage", has.makeShot?.().damage, ""],
    ["Speed", has.speed, "cells/s"],
    ["Bite", has.biteDamage, ""],
    ["Wave cost", has.threat, ""],
  ];
  return figures.flatMap(([name, value, measure]): Figure[] =>
    value === undefined ? [] : [[name, `${value.toLocaleString("en")} ${measure}`.trim()]]
  );
}
