import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { testJavaOf } from "../course/lessons_java.ts";

for (const file of Object.keys(LESSON_TEXTS)) testJavaOf(file);
