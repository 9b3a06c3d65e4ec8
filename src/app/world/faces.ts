import type { WorldName } from "../../worlds/mod.ts";
import { useLoaded } from "../shell/use_loaded.ts";
import type { Face } from "./face.ts";

const FACES: Readonly<Record<WorldName, () => Promise<{ face: Face }>>> = {
  forest: () => import("../forest/face.ts"),
  shadowlife: () => import("../shadowlife/face.ts"),
  lawn: () => import("../lawn/face.ts"),
};

export async function loadFace(world: WorldName): Promise<Face> {
  return (await FACES[world]()).face;
}

/** A world's face, for screens that can show any world. Undefined while it loads. */
export function useFace(world: WorldName): Face | undefined {
  return useLoaded(() => loadFace(world), world);
}
