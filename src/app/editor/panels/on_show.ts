import { signal } from "@preact/signals";

/** The title of the showing that is in the scene, which is the one that Publish sends. */
export const titleOnShow = signal<string>();
