import { testRandomWalk } from "./checks/random_walk.ts";

testRandomWalk(2, 10);
