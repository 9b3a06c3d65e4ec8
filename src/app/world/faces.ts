import { OWN_GAME, OWN_WORLD, type RunSpec } from "../../runs/run_spec.ts";
import { useLoaded } from "../shell/use_loaded.ts";
import { WORLDS } from "./catalogue/mod.ts";
import type { Face } from "./face.ts";

export async function loadFace(world: RunSpec["world"]): Promise<Face> {
  if (world === OWN_GAME) return (await import("../arcade/face.ts")).face;
  if (world === OWN_WORLD) return (await import("./general_face.ts")).generalFace("Your world");
  const { loadFace, title, tileSize } = WORLDS[world];
  if (loadFace !== undefined) return (await loadFace()).face;
  return (await import("./general_face.ts")).generalFace(title, tileSize);
}

/** A world's face, for screens that can show any world. Undefined while it loads. */
export function useFace(world: RunSpec["world"]): Face | undefined {
  return useLoaded(() => loadFace(world), world);
}
