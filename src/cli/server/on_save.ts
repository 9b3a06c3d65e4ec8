import { statSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

/** An editor's save is several events in a row. */
const SETTLE_MILLISECONDS = 150;
const LOOKING_MILLISECONDS = 500;

/**
 * Acts after each save in a folder, and never twice at once. A watch ends with the folder that it
 * began on, so when another takes its place, as after unpacking a zip, that one is watched.
 */
export async function onSave(folder: string, act: () => Promise<void>): Promise<void> {
  let acting = Promise.resolve();
  let settling: ReturnType<typeof setTimeout> | undefined;
  const actSoon = (): void => {
    clearTimeout(settling);
    settling = setTimeout(() => acting = acting.then(act), SETTLE_MILLISECONDS);
  };
  while (true) {
    await watchUntilReplaced(folder, actSoon).catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    });
    // Deno lets go of a watch a moment after it is closed, and would end a new one with it.
    do await delay(LOOKING_MILLISECONDS); while (identityOf(folder) === undefined);
    actSoon();
  }
}

async function watchUntilReplaced(folder: string, onChange: () => void): Promise<void> {
  const identity = identityOf(folder);
  if (identity === undefined) return;
  const watcher = Deno.watchFs(folder, { recursive: true });
  const looking = setInterval(() => {
    if (identityOf(folder) === identity) return;
    clearInterval(looking);
    watcher.close();
  }, LOOKING_MILLISECONDS);
  try {
    for await (const { kind, paths } of watcher) {
      // A new folder can be given the number of one that is just deleted.
      if (kind === "remove" && paths.includes(resolve(folder))) break;
      if (kind !== "access") onChange();
    }
  } finally {
    clearInterval(looking);
  }
}

/** What tells a folder from another of the same name. Undefined while there is none. */
function identityOf(folder: string): string | undefined {
  try {
    const { dev, ino, birthtimeMs } = statSync(folder);
    return `${dev} ${ino} ${birthtimeMs}`;
  } catch {
    return undefined;
  }
}
