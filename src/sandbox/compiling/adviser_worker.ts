// The entry point of the compiler's worker. The build puts the constant before it.
import { Adviser } from "../../compiler/advice/adviser.ts";
import { workshopCode } from "../../compiler/code.ts";
import { Compiler } from "../../compiler/compiler.ts";
import type { Sources } from "../../compiler/workspace.ts";
import { serve } from "../channel/serve.ts";
import type { AdviserQuestion } from "./adviser_line.ts";

declare const SOURCES: Sources;

const adviser = new Adviser(new Compiler(SOURCES));
// The first compilation is slow, so it is done before the time limit applies.
adviser.compile(workshopCode("class Warm extends Red { override act(): void { super.act(); } }"));
serve(({ topic, args }: AdviserQuestion) => Reflect.apply(adviser[topic], adviser, args));
