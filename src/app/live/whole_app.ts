import { effect } from "@preact/signals";
import { CLASS_PATHS } from "../../live/protocol/roles.ts";

/**
 * A live class has no service worker. This puts every part of the app in the browser's cache
 * instead, so that an editor still opens after the connection has gone.
 */
export function fetchWholeAppOnceConnected(link: { readonly isConnected: boolean }): void {
  let fetching: Promise<void> | undefined;
  effect(() => {
    if (link.isConnected) fetching ??= fetchWholeApp().catch(() => fetching = undefined);
  });
}

async function fetchWholeApp(): Promise<void> {
  await import("built:lessons");
  const parts: string[] = await (await fetch(CLASS_PATHS.parts)).json();
  for (const part of parts) await (await fetch(part, { priority: "low" })).blob();
}
