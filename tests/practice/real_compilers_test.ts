import { JAVA } from "../../src/practice/topics/java.ts";
import { testAgainstDeno, testAgainstJava } from "./real_compilers.ts";

testAgainstDeno(50, 1);
testAgainstJava(55, 1);
testAgainstJava(45, 2, [JAVA]);
