import type { Hierarchy } from "./hierarchy.ts";

/** What became of one class when a method was looked for, or an object was built. */
export type RungState =
  | "skipped"
  | "lacks"
  | "switched off"
  | "runs"
  | "hidden"
  | "abstract"
  | "unreached"
  | "waiting"
  | "built";

export interface Rung {
  readonly className: string;
  readonly state: RungState;
}

/**
 * The lookup of a member on an object of `className`, from that class upward. `ranIn` is the class
 * whose version was seen to run. A `super` call starts above the class that it is written in.
 */
export function lookupRungs(
  hierarchy: Hierarchy,
  className: string,
  name: string,
  ranIn: string,
  superFrom?: string,
): Rung[] {
  const chain = hierarchy.chainOf(className).map((info) => info.name);
  const start = chain.indexOf(superFrom ?? "") + 1;
  const found = chain.indexOf(ranIn);
  const stateAt = (height: number): RungState => {
    const version = hierarchy.member(`${chain[height]}.${name}`);
    if (height === found) return "runs";
    if (height < start) return "skipped";
    if (version?.isAbstract) return "abstract";
    if (height < found) return version ? "switched off" : "lacks";
    return version ? "hidden" : "unreached";
  };
  return chain.map((name, height) => ({ className: name, state: stateAt(height) }));
}

/** The constructors of a new object while `current`'s runs: on the way up, or on the way back down. */
export function buildingRungs(
  hierarchy: Hierarchy,
  className: string,
  current: string,
  isReturning: boolean,
): Rung[] {
  const chain = hierarchy.chainOf(className).map((info) => info.name);
  const at = chain.indexOf(current);
  const above = isReturning ? "built" : "unreached";
  return chain.map((name, height) => ({
    className: name,
    state: height === at ? "runs" : height < at ? "waiting" : above,
  }));
}
