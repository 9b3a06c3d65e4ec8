/** The numbers that the creatures live by. */
export interface ForestRules {
  /** How likely a wanderer is to keep its heading on a go. */
  readonly keepHeadingChance: number;
  /** Goes in a row without a bump, after which a Red is ready to breed. */
  readonly calmGoesToBreed: number;
  /** Goes that a Green always survives. */
  readonly safeGoes: number;
  /** How likely a Green is to die on each later go. */
  readonly deathChance: number;
}

export const CLASSIC_RULES: ForestRules = {
  keepHeadingChance: 3 / 4,
  calmGoesToBreed: 5,
  safeGoes: 5,
  deathChance: 1 / 5,
};
