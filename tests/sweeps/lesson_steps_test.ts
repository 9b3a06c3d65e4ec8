import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { testEveryStep } from "../browser/checks/lesson_steps.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";

for (const [file, text] of Object.entries(LESSON_TEXTS)) testEveryStep(readLesson(text, file));
