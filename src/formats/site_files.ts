/** How the bundler names the parts of the app: each after a hash of what it holds. */
export const PART_NAMES = "part-[hash]";

/** Whether a file of the site can never change, because any change would give it another name. */
export function isNamedByContent(path: string): boolean {
  return /(^|\/)part-\w+\.js$/.test(path);
}

/** The name of the `<meta>` by which a server has the page show a warning. */
export const SERVER_WARNING = "server-warning";

/** The name of the `<meta>` by which the server of a live class tells the page its role. */
export const LIVE_CLASS = "live-class";
