// The entry point of the editor's worker. The build puts the constant before it.
import { Adviser } from "../../../course/advice/adviser.ts";
import { answerQuestions } from "../../../course/advice/adviser_line.ts";
import { Compiler } from "../../../xray/compiler/compiler.ts";
import type { Sources } from "../../../xray/compiler/program.ts";

declare const SOURCES: Sources;

answerQuestions(new Adviser(new Compiler(SOURCES)));
