// What a run needs when it has no code of a learner's. The game kit is left out, because a game is
// always a learner's, and a first world should be quick to fetch.
export * from "../worlds/mod.ts";
export { RECIPES } from "../library/recipes.ts";
