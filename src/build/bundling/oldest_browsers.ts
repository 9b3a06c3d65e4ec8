/** The oldest version of each browser that the build writes code for. */
export const OLDEST_BROWSERS = { Chrome: "110", Safari: "16.4", Firefox: "121" } as const;

const NAMES = new Intl.ListFormat("en-GB", { type: "disjunction" })
  .format(Object.entries(OLDEST_BROWSERS).map((it) => it.join(" ")));

const TOO_OLD = `<title>Heirloom</title><meta name="viewport" content="width=device-width">` +
  `<main style="max-width:36em;margin:3em auto;padding:1em;font:1.2em sans-serif">` +
  `<h1>This browser is too old for Heirloom</h1>` +
  `<p>Heirloom needs ${NAMES}, or a later version. On an iPad, it needs iPadOS ${OLDEST_BROWSERS.Safari} or later. ` +
  `Update this browser, or use another computer. Your stored work has not been changed.</p></main>`;

/**
 * The first script of every page. It tells an older browser so, and stops the page. It tests for the
 * last features that those versions gained, in JavaScript that any browser can read.
 */
export const BROWSER_CHECK =
  `if (!([].toSorted && window.DecompressionStream && CSS.supports("selector(:has(a))"))) {
  window.stop();
  document.documentElement.innerHTML = ${JSON.stringify(TOO_OLD).replaceAll("<", "\\x3c")};
}`;
