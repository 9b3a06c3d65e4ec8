// Submissions are compiled in this worker, so that one which hangs the compiler can be abandoned.
import { Adviser } from "../../course/advice/adviser.ts";
import { answerQuestions } from "../../course/advice/adviser_line.ts";
import { openCompiler } from "../project/textbook.ts";

answerQuestions(new Adviser(openCompiler()));
