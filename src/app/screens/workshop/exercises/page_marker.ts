import { MODULES_SCRIPT, OBSERVER_SCRIPT } from "built:observer";
import { Marker } from "../../../../marking/marker.ts";
import { Channel, type Stopped } from "../../../../sandbox/channel/channel.ts";
import { framePort } from "../../../../sandbox/channel/frame_port.ts";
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

async function confine(...scripts: string[]): Promise<unknown> {
  const channel = new Channel((listener) => framePort(scripts.join("\n"), listener), {
    seconds: MARKING_SECONDS,
  });
  try {
    // The scripts hold the whole question.
    return await channel.ask(undefined);
  } catch (error) {
    const { ending, detail } = error as Stopped;
    throw new Error(
      ending === "too slow"
        ? `It was stopped after ${MARKING_SECONDS} seconds.`
        : `It crashed: ${detail}`,
    );
  } finally {
    channel.close();
  }
}
