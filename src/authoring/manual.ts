/** The pages of `docs` that the app holds, under their headings. */
export const MANUAL_PAGES: Readonly<Record<string, readonly string[]>> = {
  "Playing": ["playing", "forest", "shadowlife", "lawn"],
  "Learning": ["practice", "workshop", "assignments", "glossary"],
  "Building": ["projects", "programs", "games", "pictures"],
  "Teaching": ["teaching", "marking", "courses", "writing-lessons", "writing-exercises"],
  "More": ["commands", "formats"],
};

export interface ManualSection {
  readonly title: string;
  readonly anchor: string;
  readonly html: string;
}

export interface ManualPage {
  /** Its file's name without `.md`. */
  readonly name: string;
  readonly title: string;
  /** The first one has the page's own title. */
  readonly sections: readonly ManualSection[];
}
