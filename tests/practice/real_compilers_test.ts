import { testAgainstDeno, testAgainstJava } from "./real_compilers.ts";

testAgainstDeno(50, 1);
testAgainstJava(55, 1);
