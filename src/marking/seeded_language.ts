import { Random } from "../core/random.ts";

const SEED = 1;
const FIRST_MOMENT = Date.UTC(2000, 0, 1, 12);
/** As on the lawn. */
const MILLISECONDS_PER_TICK = 50;

let luck = new Random(SEED);
let now = FIRST_MOMENT;

/** Replaces the language's own luck and clock for good, so that one file has one verdict. */
export function seedLanguage(): void {
  Math.random = () => luck.next();
  Date.now = () => now;
  globalThis.Date = new Proxy(Date, {
    construct: (real, args, kind) => Reflect.construct(real, args.length > 0 ? args : [now], kind),
    apply: (real) => new real(now).toString(),
  });
}

/** Each experiment has the same luck and starts at the same moment, whatever ran before it. */
export function rewindLuck(): void {
  luck = new Random(SEED);
  now = FIRST_MOMENT;
}

export function passOneTick(): void {
  now += MILLISECONDS_PER_TICK;
}
