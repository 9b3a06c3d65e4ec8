/** How the bundler names the parts of the app: each after a hash of what it holds. */
export const PART_NAMES = "part-[hash]";

/** Whether a file of the site can never change, because any change would give it another name. */
export function isNamedByContent(path: string): boolean {
  return /(^|\/)part-\w+\.js$/.test(path);
}
