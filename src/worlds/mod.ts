export * from "../core/mod.ts";
export * from "./arcade/mod.ts";
export * from "./forest/mod.ts";
export * from "./lawn/mod.ts";
export * from "./shadowlife/mod.ts";
