// One line here gives a new kind of plant its button and its page in the almanac.
export { Bramble } from "./bramble.ts";
export { Chestnut } from "./chestnut.ts";
export { Frostfern } from "./frostfern.ts";
export { Puffball } from "./puffball.ts";
export { Slinger } from "./slinger.ts";
export { Stump } from "./stump.ts";
export { Sunbell } from "./sunbell.ts";
export { Twinpod } from "./twinpod.ts";
