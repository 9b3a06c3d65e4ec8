/** What Chromium, Firefox and Safari say when `import()` cannot fetch a file. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed/i;
const PATIENCE_MILLISECONDS = 5_000;

/**
 * Ends a promise that loads a part of the app. If the part is gone because a newer Heirloom has been
 * published, the page starts again as that one. Any other error goes on its way.
 */
export async function recoverMissingPart(error: unknown): Promise<never> {
  if (!(error instanceof TypeError && FAILED_IMPORT.test(error.message))) throw error;
  if (!await isReplaced()) {
    throw new Error(
      "This part of Heirloom could not be fetched. Check the connection, then reload the page.",
    );
  }
  location.reload();
  return new Promise(() => {});
}

/** Whether the page at this address now starts another script than the one that is running. */
async function isReplaced(): Promise<boolean> {
  const scriptOf = (page: Document): string | null | undefined =>
    page.querySelector("script[type=module]")?.getAttribute("src");
  try {
    const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
    const text = await (await fetch(location.pathname, { cache: "no-cache", signal })).text();
    const published = scriptOf(new DOMParser().parseFromString(text, "text/html"));
    return Boolean(published) && published !== scriptOf(document);
  } catch {
    return false;
  }
}
