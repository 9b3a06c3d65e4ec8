/** The classes in the order of a census table's columns. */
export const CENSUS_KINDS = ["Red", "Yellow", "Green", "Blue"];

export const CENSUS_HEADER = ["turn", ...CENSUS_KINDS].join(",").toLowerCase();

/** The counts of one turn, in the order of the columns. */
export function countsIn(census: Readonly<Record<string, number>>): number[] {
  return CENSUS_KINDS.map((kind) => census[kind] ?? 0);
}
