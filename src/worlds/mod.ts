// The ready-made worlds. The game kit is not one, so the library exports it separately.
export * from "../core/mod.ts";
export * from "./forest/mod.ts";
export * from "./lawn/mod.ts";
export * from "./shadowlife/mod.ts";
