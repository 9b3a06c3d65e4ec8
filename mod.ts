/**
 * Heirloom's hierarchy and its three worlds, to subclass in a project of your own.
 * `examples/purple.ts` shows how.
 *
 * @module
 */
export * from "./src/library/mod.ts";
