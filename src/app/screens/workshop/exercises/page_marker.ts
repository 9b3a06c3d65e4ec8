import { MODULES_SCRIPT, OBSERVER_SCRIPT } from "built:observer";
import { afterWakingSeconds } from "../../../../compiler/patient_timer.ts";
import { Marker } from "../../../../marking/marker.ts";
import type { Port } from "../../../../runs/connections.ts";
import { openSandbox } from "../../../../runs/sandbox.ts";
import { adviser } from "../../../code/page_adviser.ts";

/** A page cannot count processor time, so it leaves room for a machine that is very busy. */
const MARKING_SECONDS = 30;

/** Tries each submission in a sandbox of its own. */
export const marker: Marker = new Marker({
  modulesScript: MODULES_SCRIPT,
  observerScript: OBSERVER_SCRIPT,
  compile: (...order) => adviser.ask("compile", ...order),
  confine,
});

function confine(...scripts: string[]): Promise<unknown> {
  let sandbox: Port;
  let cancel: () => void;
  return new Promise((resolve, reject) => {
    const fail = (cause: string): void => reject(new Error(cause));
    sandbox = openSandbox(scripts.join("\n"), resolve, (cause) => fail(`It crashed: ${cause}`));
    cancel = afterWakingSeconds(
      MARKING_SECONDS,
      () => fail(`It was stopped after ${MARKING_SECONDS} seconds.`),
    );
  }).finally(() => {
    cancel();
    sandbox.end();
  });
}
