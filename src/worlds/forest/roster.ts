// One line here puts a new kind of creature in pictures, palettes and diagrams.
export { Blue } from "./blue.ts";
export { Green } from "./green.ts";
export { Red } from "./red.ts";
export { Yellow } from "./yellow.ts";
