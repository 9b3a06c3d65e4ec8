/** How many smaller cases are tried. The search then stops with the best that it has. */
const MAX_TRIES = 300;

/**
 * Looks for the smallest case that still goes wrong. It yields each case, and is told its fault.
 * It is a generator, so that the same search serves for a world and for a command that takes time.
 */
export function* shrinking<Case, Violation>(
  start: Case,
  violation: Violation,
  smallerThan: (it: Case) => Iterable<Case>,
  tries = MAX_TRIES,
): Generator<Case, [Case, Violation], Violation | undefined> {
  for (const smaller of smallerThan(start)) {
    if (tries-- <= 0) break;
    const found = yield smaller;
    if (found !== undefined) {
      return yield* shrinking<Case, Violation>(smaller, found, smallerThan, tries);
    }
  }
  return [start, violation];
}

export function shrink<Case, Violation>(
  start: Case,
  violation: Violation,
  smallerThan: (it: Case) => Iterable<Case>,
  violationIn: (it: Case) => Violation | undefined,
): [Case, Violation] {
  const search = shrinking(start, violation, smallerThan);
  let step = search.next();
  while (!step.done) step = search.next(violationIn(step.value));
  return step.value;
}
