// Submissions are compiled in this worker, so that one which hangs the compiler can be abandoned.
import { Adviser } from "../../compiler/advice/adviser.ts";
import { answerQuestions } from "../../compiler/advice/adviser_line.ts";
import { openCompiler } from "../bundling/textbook.ts";

answerQuestions(new Adviser(openCompiler()));
