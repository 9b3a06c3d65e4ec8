// The entry point of the compiler's worker. The build puts the constant before it.
import { Adviser } from "./adviser.ts";
import { answerQuestions } from "./adviser_line.ts";
import { Compiler } from "../compiler.ts";
import type { Sources } from "../workspace.ts";

declare const SOURCES: Sources;

answerQuestions(new Adviser(new Compiler(SOURCES)));
