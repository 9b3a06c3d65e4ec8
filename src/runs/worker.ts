// The entry point of the engine's worker. The build and `connections.ts` put the two constants before it.
import type { TracedModule, TracedModules } from "../compiler/traced_modules.ts";
import { Engine } from "./engine.ts";
import { PULSE, type Request } from "./messages.ts";

declare const TRACED_MODULES: TracedModules;
declare const GUEST_MODULE: TracedModule | undefined;

const PULSE_MILLISECONDS = 400;

// Kept before any learner's code runs, so that it cannot be swapped for another.
const reply = self.postMessage.bind(self);
let pulsedAt = 0;
const engine = new Engine(TRACED_MODULES, GUEST_MODULE, () => {
  if (performance.now() - pulsedAt < PULSE_MILLISECONDS) return;
  pulsedAt = performance.now();
  reply(PULSE);
});

self.addEventListener(
  "message",
  (event: MessageEvent<Request>) => reply(engine.answer(event.data)),
);
reply(PULSE);
