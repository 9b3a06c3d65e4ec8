/** The SVG of each picture that is for learners' games alone, by name. */
export const GALLERY: Readonly<Record<string, string>>;
export const BACKGROUNDS: Readonly<Record<string, string>>;
