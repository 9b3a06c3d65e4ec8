import type { Diagnostic } from "../advice/diagnostic.ts";

/** What is asked of a design, by the name that a stage knows it by. All go by shape, not by names. */
export const DESIGN_POINTS = {
  "shared-movement": "Movement that classes share lives in their parent",
  "builds-on-super": "An override calls `super` where it builds on the inherited method",
  "no-copies": "No method is a copy of another",
  "no-type-tests": "No chain of tests asks what class an object is",
  "named-numbers": "Numbers have names",
  "private-fields": "Fields that can change are not public",
} as const;

export type DesignPoint = keyof typeof DESIGN_POINTS;

/** For each point, the lines that go against it. */
export type Critique = Readonly<
  Record<DesignPoint, readonly Pick<Diagnostic, "file" | "line" | "advice">[]>
>;
