const PREFIX = "kept:";

/** Why something was set aside instead of being overwritten. The keys are stored. */
export const KEPT_REASONS = {
  damaged: "It could not be read.",
  newer: "It is from a newer Heirloom.",
  "other-tab": "Another tab saved this, and this tab then saved over it.",
  imported: "An import changed it.",
  unused: "It came in an import, but the version in this browser stayed in use.",
  restored: "A restored copy changed it.",
  reset: "You went back to the first code.",
  opened: "You put other code in its place.",
  afresh: "You started the lesson afresh.",
  presented: "You typed this while presenting.",
  visited: "You typed this over code from a link.",
  outdated: "It passed, but the exercise's checks have changed since.",
  bettered: "It passed, and then other code passed and became your answer.",
  restarted: "You restarted the game.",
  rewound: "You went back in time and played on differently.",
  deleted: "You deleted it.",
  discarded: "You discarded what you had typed.",
  // Release 1 gave this one reason for an import, a restore, a reset and an opened file.
  replaced: "Other work took its place.",
} as const;

export type KeptReason = keyof typeof KEPT_REASONS;

/** An earlier text of an entry. It is stored like any entry, under its `key`. */
export interface KeptCopy {
  readonly key: string;
  /** The entry that it is a copy of. */
  readonly name: string;
  readonly reason: KeptReason;
  /** When it was set aside, in milliseconds since 1970. */
  readonly time: number;
}

export function keyOfCopy(name: string, reason: KeptReason, time: number): string {
  return `${PREFIX}${reason}:${time}:${name}`;
}

/** The copy that a key stands for, or undefined if it is the name of an ordinary entry. */
export function copyAt(key: string): KeptCopy | undefined {
  if (!key.startsWith(PREFIX)) return undefined;
  const [reason, time, ...name] = key.slice(PREFIX.length).split(":");
  return {
    key,
    name: name.join(":"),
    reason: Object.hasOwn(KEPT_REASONS, reason) ? reason as KeptReason : "replaced",
    time: parseInt(time) || 0,
  };
}
