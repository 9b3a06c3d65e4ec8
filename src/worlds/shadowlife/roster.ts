// One line here puts a new kind of actor in world files, the editor's palette and diagrams.
export { Fence } from "./fence.ts";
export { Gatherer } from "./gatherer.ts";
export { GoldenTree } from "./golden_tree.ts";
export { Hoard } from "./hoard.ts";
export { Pad } from "./pad.ts";
export { Pool } from "./pool.ts";
export { SignDown } from "./sign_down.ts";
export { SignLeft } from "./sign_left.ts";
export { SignRight } from "./sign_right.ts";
export { SignUp } from "./sign_up.ts";
export { Stockpile } from "./stockpile.ts";
export { Thief } from "./thief.ts";
export { Tree } from "./tree.ts";
