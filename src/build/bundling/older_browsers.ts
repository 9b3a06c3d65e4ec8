// All that lets Heirloom run in the oldest browsers that it supports.
import { transform } from "lightningcss";
import { POLYFILLS_GLOBAL } from "../../sandbox/channel/polyfills.ts";
import { bundleText } from "./bundle.ts";
import { OLDEST_BROWSERS } from "./oldest_browsers.ts";
import { PROJECT_ROOT } from "./project_files.ts";

/** What those browsers lack: each module of core-js, and the functions that show it is not needed. */
const POLYFILLS: Readonly<Record<string, readonly string[]>> = {
  "array/from-async": ["Array.fromAsync"],
  "iterator": ["globalThis.Iterator?.from", "[].values().map"],
  "map/group-by": ["Map.groupBy"],
  "object/group-by": ["Object.groupBy"],
  "promise/try": ["Promise.try"],
  "promise/with-resolvers": ["Promise.withResolvers"],
  "set": ["union", "intersection", "difference", "isSubsetOf"].map((it) => `Set.prototype.${it}`),
  "string/is-well-formed": ["''.isWellFormed"],
  "string/to-well-formed": ["''.toWellFormed"],
};

/** A condition in JavaScript, which is true in a browser that lacks any of them. */
export const NEEDS_POLYFILLS = `!(${Object.values(POLYFILLS).flat().join(" && ")})`;

/** Fills the gaps of a page, and leaves its own text where the page's workers get it from. */
export async function polyfillScript(): Promise<string> {
  const contents = Object.keys(POLYFILLS).map((name) => `import "core-js/es/${name}";`).join("");
  const polyfills = await bundleText({ stdin: { contents, resolveDir: PROJECT_ROOT } });
  return `if (${NEEDS_POLYFILLS}) (function fill() {
globalThis.${POLYFILLS_GLOBAL} = "(" + fill + ")();";
${polyfills}})();\n`;
}

/** Rewrites what those browsers cannot read in a style sheet, such as `light-dark()`. */
export function forOlderBrowsers(css: string): string {
  const targets = Object.fromEntries(
    Object.entries(OLDEST_BROWSERS).map(([name, version]) => {
      const [major, minor = 0] = version.split(".").map(Number);
      // Lightning CSS takes a version as one number, with a byte for each part.
      return [name.toLowerCase(), major << 16 | minor << 8];
    }),
  );
  const code = new TextEncoder().encode(css);
  return new TextDecoder().decode(
    transform({ filename: "app.css", code, minify: true, targets }).code,
  );
}
