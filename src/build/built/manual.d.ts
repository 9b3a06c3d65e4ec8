import type { ManualPage } from "../../authoring/manual.ts";

/** Written by the build, from `docs`. */
export const MANUAL: readonly ManualPage[];
