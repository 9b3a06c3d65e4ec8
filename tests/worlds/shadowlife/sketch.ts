import { buildShadowLife, type Row, type ShadowLife } from "../../../src/worlds/shadowlife/mod.ts";

/** Rows from words such as "Tree 1,0 Stockpile=3 4,0": places are in tiles, and =3 is fruit. */
export function rowsFrom(sketch: string): Row[] {
  return [...sketch.matchAll(/(\w+)(?:=(\d+))? (-?[\d.]+),(-?[\d.]+)/g)].map(
    ([, kind, fruit, x, y]) => ({ kind, x: +x * 64, y: +y * 64, ...(fruit && { fruit: +fruit }) }),
  );
}

export function after(ticks: number, sketch: string): ShadowLife {
  const world = buildShadowLife({ rows: rowsFrom(sketch), maxTicks: ticks });
  while (!world.isOver) world.tick();
  return world;
}

/** Each walker as words, such as "2,0 left carrying resting". */
export function walkers(world: ShadowLife): string[] {
  return world.walkers.map(({ x, y, looks }) =>
    [
      `${x / 64},${y / 64}`,
      looks.heading,
      looks.carrying && "carrying",
      looks.consuming && "consuming",
      !looks.active && "resting",
    ].filter(Boolean).join(" ")
  );
}

/** The fruit in every tree and pile that shows a count, in file order. */
export function fruit(world: ShadowLife) {
  return world.population.map((actor) => actor.looks.fruit).filter((count) => count !== undefined);
}
