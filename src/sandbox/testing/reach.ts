import type { LoadedProgram } from "../loaded_program.ts";

/**
 * Runs an action, and names the learner's classes that it reaches.
 *
 * A class is reached when an object of it is made, or when a method, getter or setter runs on such
 * an object or on the class itself. That reaches its superclasses too. Our own classes, and those
 * in test files, are never named.
 */
export function classesReachedBy(action: () => void, program: LoadedProgram): string[] {
  const kinds = new Set<unknown>();
  program.sandbox.probe.record((_member, receiver) => {
    // A method that is called apart from its object has no receiver.
    kinds.add(typeof receiver === "function" ? receiver : receiver?.constructor);
    return false;
  }, action);
  for (const kind of kinds) {
    if (typeof kind === "function") kinds.add(Object.getPrototypeOf(kind));
  }
  return [...kinds].flatMap((kind) => program.declarations.namesOutsideTests.get(kind) ?? []);
}
