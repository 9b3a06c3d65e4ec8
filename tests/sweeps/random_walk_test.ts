import { testRandomWalk } from "../browser/checks/random_walk.ts";

testRandomWalk(1, 60);
