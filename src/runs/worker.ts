// The entry point of the engine's worker. The build and `EngineConnection` put the constants before it.
import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { serve } from "../sandbox/channel/serve.ts";
import { Engine } from "./engine.ts";
import type { Request } from "./messages.ts";

declare const TRACED_MODULES: TracedModules;
declare const GUEST: TracedGuest | undefined;

let engine: Engine | undefined;
serve((request: Request, pulse) => {
  engine ??= new Engine(TRACED_MODULES, GUEST, pulse);
  return engine.answer(request);
});
