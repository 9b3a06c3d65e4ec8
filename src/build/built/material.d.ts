/** The Markdown of our lessons, exercises and assignments, by path. A class gets none of it. */
export const MATERIAL: Readonly<Record<string, string>>;
