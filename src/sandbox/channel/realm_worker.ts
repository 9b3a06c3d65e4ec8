// Is asked a script, runs it in a realm of its own after the opening script, and gives its answer.
// Only text crosses over, so one submission can leave nothing behind for the next.
import { createContext, runInContext, Script } from "node:vm";
import { serve } from "./serve.ts";

/** Whoever starts this worker puts the constant before it. */
declare const OPENING: string;

/** Makes a realm look like a worker, and gives a function that tells the first answer posted. */
const MAILBOX = `(() => {
  const { stringify } = JSON;
  let posted;
  globalThis.self = globalThis;
  globalThis.performance = { now: Date.now };
  // The library that prints values asks of every object with a class whether it is one of these.
  globalThis.URL = class URL {};
  globalThis.postMessage = ({ answer }) => void (posted ??= stringify(answer));
  return () => posted;
})()`;

const opening = new Script(OPENING);

serve((script: string) => {
  const realm = createContext(Object.create(null), {
    codeGeneration: { strings: false, wasm: false },
  });
  const posted: () => string = runInContext(MAILBOX, realm);
  opening.runInContext(realm);
  runInContext(script, realm);
  return JSON.parse(posted());
});
