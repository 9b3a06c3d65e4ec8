// The entry point of the editor's worker. The build puts the constant before it.
import { Adviser } from "../../../compiler/advice/adviser.ts";
import { answerQuestions } from "../../../compiler/advice/adviser_line.ts";
import { Compiler } from "../../../compiler/compiler.ts";
import type { Sources } from "../../../compiler/workspace.ts";

declare const SOURCES: Sources;

answerQuestions(new Adviser(new Compiler(SOURCES)));
