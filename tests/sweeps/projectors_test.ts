import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { testOnProjectors } from "../browser/checks/projectors.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";

for (const [file, text] of Object.entries(LESSON_TEXTS)) testOnProjectors(readLesson(text, file));
