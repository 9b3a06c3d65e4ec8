import { testJavaOf } from "./lessons_java.ts";

testJavaOf("07-declared-types.md");
