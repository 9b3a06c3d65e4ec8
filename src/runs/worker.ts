// The entry point of the engine's worker. The build and `connections.ts` put the two constants before it.
import type { TracedModule, TracedModules } from "../compiler/traced_modules.ts";
import { Engine } from "./engine.ts";
import type { Request } from "./messages.ts";

declare const TRACED_MODULES: TracedModules;
declare const GUEST_MODULE: TracedModule | undefined;

const engine = new Engine(TRACED_MODULES, GUEST_MODULE);
// Kept before any learner's code runs, so that it cannot be swapped for another.
const reply = self.postMessage.bind(self);

self.addEventListener(
  "message",
  (event: MessageEvent<Request>) => reply(engine.answer(event.data)),
);
reply("awake");
