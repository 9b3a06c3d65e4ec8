/** The text of every file in `assets/art`, by its bare name. Written by the build. */
export const ART: Readonly<Record<string, string>>;
