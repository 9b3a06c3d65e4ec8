import { testRandomWalk } from "./checks/random_walk.ts";

testRandomWalk(2, 10);
// This one types, draws and lays out a project, imports an old file, and fails to read.
testRandomWalk(1, 16);
