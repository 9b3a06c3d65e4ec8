import type { Looks } from "../../core/frame.ts";
import { Tree } from "./tree.ts";

/** A tree that never runs out. */
export class GoldenTree extends Tree {
  override get looks(): Looks {
    return {};
  }

  override giveFruit(): void {
    // Empty on purpose: it has as much fruit afterwards as before.
  }
}
