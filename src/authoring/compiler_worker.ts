// The entry point of the compiler's worker. The build puts the constant before it.
import { Adviser } from "../compiler/advice/adviser.ts";
import { workshopCode } from "../compiler/code.ts";
import { Compiler } from "../compiler/compiler.ts";
import type { Sources } from "../compiler/workspace.ts";
import { serve } from "../sandbox/channel/serve.ts";
import type { AdviserQuestion } from "../sandbox/compiling/adviser_line.ts";
import { Author } from "./author.ts";

declare const SOURCES: Sources;

const compiler = new Compiler(SOURCES);
const [adviser, author] = [new Adviser(compiler), new Author(compiler)];
// The first compilation is slow, so it is done before the time limit applies.
adviser.compile(workshopCode("class Warm extends Red { override act(): void { super.act(); } }"));
serve(({ topic, args }: AdviserQuestion) => {
  const service = topic in author ? author : adviser;
  return Reflect.apply(Reflect.get(service, topic), service, args);
});
