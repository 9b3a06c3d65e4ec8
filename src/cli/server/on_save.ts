/** An editor's save is several events in a row. */
const SETTLE_MILLISECONDS = 150;

/** Acts after each save in a folder, and never twice at once. */
export async function onSave(folder: string, act: () => Promise<void>): Promise<void> {
  let acting = Promise.resolve();
  let settling: ReturnType<typeof setTimeout> | undefined;
  for await (const { kind } of Deno.watchFs(folder, { recursive: true })) {
    if (kind === "access") continue;
    clearTimeout(settling);
    settling = setTimeout(() => acting = acting.then(act), SETTLE_MILLISECONDS);
  }
}
