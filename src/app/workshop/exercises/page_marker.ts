import { MODULES_SCRIPT, OBSERVER_SCRIPT } from "built:observer";
import { Marker, MARKING_SECONDS } from "../../../marking/marker.ts";
import type { Port } from "../../../runs/connections.ts";
import { openSandbox } from "../../../runs/sandbox.ts";
import { adviser } from "../../code/page_adviser.ts";

/** Tries each submission in a sandbox of its own. */
export const marker: Marker = new Marker({
  modulesScript: MODULES_SCRIPT,
  observerScript: OBSERVER_SCRIPT,
  compile: (source) => adviser.ask("compile", source),
  confine,
});

function confine(script: string): Promise<unknown> {
  let sandbox: Port;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(new Error(cause));
    sandbox = openSandbox(script, resolve, (cause) => fail(`It crashed: ${cause}`));
    timer = setTimeout(
      () => fail(`It was stopped after ${MARKING_SECONDS} seconds.`),
      MARKING_SECONDS * 1_000,
    );
  }).finally(() => {
    clearTimeout(timer);
    sandbox.end();
  });
}
