// One line here puts a new kind of zombie in the waves and in the almanac.
export { Drifter } from "./drifter.ts";
export { Groundskeeper } from "./groundskeeper.ts";
export { Grump } from "./grump.ts";
export { Hopper } from "./hopper.ts";
export { Potlid } from "./potlid.ts";
export { Shambler } from "./shambler.ts";
export { Splitter } from "./splitter.ts";
export { Sprinter } from "./sprinter.ts";
