export type XrayTab = "object" | "calls" | "classes" | "tools";

/** How the X-ray opens, when a lesson has something particular to show. */
export interface XrayPreset {
  readonly tab?: XrayTab;
  /** Stays on its tab when an object is made or a method is called, instead of showing the calls. */
  readonly keepsTab?: boolean;
  /** The call to start at, such as `Creature.move`. */
  readonly call?: string;
  /** Members to leave out. */
  readonly hide?: readonly string[];
  /** The names of the only members to show, until the user asks for everything. */
  readonly only?: readonly string[];
}
