// Is asked a list of scripts, runs them in a realm of their own, and answers with their answer.
// Only text crosses over, so one submission can leave nothing behind for the next.
import { createContext, runInContext } from "node:vm";
import { serve } from "./serve.ts";

/** Makes a realm look like a worker, and gives a function that tells the first answer posted. */
const MAILBOX = `(() => {
  const { stringify } = JSON;
  let posted;
  globalThis.self = globalThis;
  globalThis.performance = { now: Date.now };
  globalThis.postMessage = ({ answer }) => void (posted ??= stringify(answer));
  return () => posted;
})()`;

serve((scripts: readonly string[]) => {
  const realm = createContext(Object.create(null), {
    codeGeneration: { strings: false, wasm: false },
  });
  const posted: () => string = runInContext(MAILBOX, realm);
  for (const script of scripts) runInContext(script, realm);
  return JSON.parse(posted());
});
