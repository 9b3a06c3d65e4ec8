/** In an older browser, the build's polyfills leave their script in a global of this name. */
export const POLYFILLS_GLOBAL = "heirloomPolyfills";

/** A worker's script, after whatever the page itself needed in order to run in this browser. */
export function withPolyfills(script: string): string {
  return `${Reflect.get(globalThis, POLYFILLS_GLOBAL) ?? ""}${script}`;
}
