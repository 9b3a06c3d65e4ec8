import type { Template } from "../../formats/project/packed.ts";

/** What a new project can start from, the blank one first. Written by the build. */
export const TEMPLATES: readonly Template[];
