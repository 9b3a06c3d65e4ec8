/** Seeds below this are short enough to read out to a class. */
const SHORT_SEEDS = 100_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * SHORT_SEEDS);
}
