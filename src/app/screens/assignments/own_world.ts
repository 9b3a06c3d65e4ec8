import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import type { Setup } from "../../../course/assignment.ts";
import type { Scene } from "../../../course/lesson.ts";
import { setupOf, startOf } from "../../../marking/examiner/forest/start.ts";
import { OWN_WORLD, type Placement, type RunSpec } from "../../../runs/run_spec.ts";
import { face as forestFace } from "../forest/face.ts";
import { face as shadowLifeFace } from "../shadowlife/face.ts";
import type { Face } from "../../world/face.ts";
import { generalFace } from "../../world/general_face.ts";

const { backdrop, createScene } = shadowLifeFace as Face;

/** How a student's version of one of our worlds is shown. Nothing is assumed of its status. */
export const OWN_FACES: Readonly<Record<string, Face>> = {
  forest: {
    ...generalFace("Your forest"),
    ticksPerSecond: forestFace.ticksPerSecond,
    clock: forestFace.clock,
  },
  shadowlife: { ...generalFace("Your ShadowLife"), backdrop, createScene },
};

/** The student's world, begun as a scene of ours begins. Undefined if it is not a forest or ShadowLife. */
export function setupLike({ spec: { world, seed, settings } }: Scene): Setup | undefined {
  const { picture, rows } = settings as { picture?: string[]; rows?: Placement[] };
  if (world === "shadowlife") return { className: "ShadowLife", numbers: [seed], cast: rows! };
  return picture && setupOf(startOf(picture.join("/")), seed);
}

/** Classes that are not written yet are left out. */
export function specOf(
  { className, numbers, cast }: Setup,
  { program, placeable }: Compiled,
): RunSpec {
  return {
    world: OWN_WORLD,
    seed: numbers[0],
    ownWorld: { className, numbers },
    cast: cast.filter(({ kind }) => placeable.includes(kind)),
    program,
  };
}
