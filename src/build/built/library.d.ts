/** The source that a project carries in `.heirloom`, by its path there. Written by the build. */
export const LIBRARY: Record<string, string>;
