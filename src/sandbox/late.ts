// What only a learner's code needs. A first world must be small, so in the page all of this comes
// with the instrumented classes, and the engine reaches it through `build/bundling/late_link.ts`.
// @ts-types="@types/ungap__structured-clone"
import { deserialize, serialize } from "@ungap/structured-clone";

export { consoleFor } from "./terminal/console.ts";

/** The realm in which a command marks has no `structuredClone`, and it must agree with the page. */
export function cloneOf(value: unknown): unknown {
  return deserialize(serialize(value));
}
