// The entry point of the worker that tries a submission, in the sandbox and under `mark` alike.
// `marker.ts` wraps it in a function that supplies the two constants.
import { type Notice, PULSE } from "../sandbox/channel/port.ts";
import { freezeWithPrototype } from "../sandbox/loaded_program.ts";
import { type Exam, examine } from "./examiner/examine.ts";
import { type TestTrial, tryTests } from "./examiner/own_tests.ts";
import { observe, type Trial } from "./observe.ts";
import { seedLanguage } from "./seeded_language.ts";

declare const TRIAL: Trial | Exam | TestTrial;
declare const HUSH: () => void;

/** What the experiments lean on. A submission that could rewrite these could change what they see. */
const LANGUAGE = [
  ...["Object", "Function", "Array", "Map", "Set", "String", "Number", "Boolean", "Symbol"],
  ...["Math", "JSON", "Reflect", "RegExp", "Iterator", "Date", "performance"],
];

const send: (notice: Notice) => void = self.postMessage.bind(self);
HUSH();
seedLanguage();
for (const name of LANGUAGE) {
  const value = Reflect.get(globalThis, name);
  freezeWithPrototype(value);
  Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
}
for (const sample of [[], new Map(), new Set()]) {
  Object.freeze(Object.getPrototypeOf(sample.values()));
}
send(PULSE);
send({
  answer: "names" in TRIAL
    ? examine(TRIAL)
    : "isBroken" in TRIAL
    ? tryTests(TRIAL)
    : observe(TRIAL),
});
