import { type Notice, PULSE } from "./port.ts";

const MILLISECONDS_BETWEEN_PULSES = 400;

/** Shows that work is getting on. `progress` is called only if a pulse is due, and is sent with it. */
export type Pulse = (progress?: () => unknown) => void;

/**
 * Makes the worker that calls this answer a `Channel`. `answer` may call `pulse` as often as it
 * likes, to show that a long piece of work is getting on.
 */
export function serve<Question>(answer: (question: Question, pulse: Pulse) => unknown): void {
  // This is kept before any learner's code runs, so that it cannot be swapped for another.
  const send: (notice: Notice) => void = self.postMessage.bind(self);
  let pulsedAt = 0;
  const pulse: Pulse = (progress) => {
    if (performance.now() - pulsedAt < MILLISECONDS_BETWEEN_PULSES) return;
    pulsedAt = performance.now();
    send(progress ? { progress: progress() } : PULSE);
  };
  self.addEventListener("message", ({ data }: MessageEvent<Question>) => {
    try {
      send({ answer: answer(data, pulse) });
    } catch (error) {
      send({ ending: "threw", detail: String(error) });
    }
  });
  send(PULSE);
}
