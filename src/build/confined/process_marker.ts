import { AdviserLine } from "../../compiler/advice/adviser_line.ts";
import { Marker, MARKING_SECONDS, type MarkingGear } from "../../marking/marker.ts";
import { runConfined } from "./confined.ts";
import { bundleText } from "../bundling/bundle.ts";

const TRIAL_SCRIPT = new URL("./trial_process.ts", import.meta.url);
const ADVISER_SCRIPT = new URL("./adviser_worker.ts", import.meta.url);

export function bundleObserver(): Promise<string> {
  return bundleText({ entryPoints: ["src/marking/observer_worker.ts"] });
}

/** A compiler on a thread of its own. Whoever opens it closes it. */
export function openAdviserThread(seconds?: number): AdviserLine {
  return new AdviserLine(() => new Worker(ADVISER_SCRIPT, { type: "module" }), seconds);
}

/** A marker that tries each submission in a process of its own, with no permissions. */
export async function processMarker(
  modulesScript: string,
  compile: MarkingGear["compile"],
): Promise<Marker> {
  return new Marker({ modulesScript, observerScript: await bundleObserver(), compile, confine });
}

async function confine(script: string): Promise<unknown> {
  const { output, ending } = await runConfined(TRIAL_SCRIPT, script, MARKING_SECONDS);
  if (ending === "timed out") throw new Error(`It was stopped after ${MARKING_SECONDS} seconds.`);
  if (ending === "failed") throw new Error("It crashed, or ran out of memory.");
  return JSON.parse(output);
}
