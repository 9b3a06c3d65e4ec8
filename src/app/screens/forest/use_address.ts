import { useLayoutEffect, useMemo } from "preact/hooks";
import { complain } from "../../shell/notices.tsx";
import { currentPath } from "../../shell/route.ts";
import { addressFor, rememberSetup } from "./address.ts";
import type { Setup } from "./setup.ts";

/** Browsers refuse to change the address more often than about this. */
const REST_MILLISECONDS = 150;

/** Gives the function that writes a setup into the address. Back returns to before each `isNewRun`. */
export function useAddress(addressed: Setup): (setup: Setup, isNewRun: boolean) => void {
  const writer = useMemo(() => new AddressWriter(), [addressed]);
  useLayoutEffect(() => rememberSetup(addressed), [addressed]);
  useLayoutEffect(() => () => writer.close(), [writer]);
  return (setup, isNewRun) => writer.write(setup, isNewRun);
}

/** Writes one address at a time, in order, and skips those that a brush has already outdated. */
class AddressWriter {
  private queue = Promise.resolve();
  private latest: Setup | undefined;
  private isClosed = false;

  write(setup: Setup, isNewRun: boolean): void {
    this.latest = setup;
    rememberSetup(setup);
    this.queue = this.queue.then(async () => {
      if (!isNewRun && setup !== this.latest) return;
      const address = await addressFor(setup);
      if (this.isClosed || currentPath() !== "forest" || address === location.hash) return;
      history[isNewRun ? "pushState" : "replaceState"](null, "", address);
      await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
    }).catch(complain);
  }

  close(): void {
    this.isClosed = true;
  }
}
