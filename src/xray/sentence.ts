import type { DispatchStep } from "./dispatch.ts";
import type { RungState } from "./lookup.ts";
import { CONSTRUCTOR } from "./source_index.ts";
import { withArticle } from "./value.ts";

/** One plain sentence on what happened in a step. Code is in backticks. */
export function sentenceFor(step: DispatchStep): string {
  if (step.name === CONSTRUCTOR) return aboutConstructor(step);
  const { member, owner, name } = step;
  if (member?.isStatic) {
    return `\`${name}\` is static: it belongs to the class ${owner}, and runs on no object.`;
  }
  const sentence = member?.holdsFunction
    ? `\`${name}\` is a field of ${owner} that holds a function. It is in the object itself, so no class is searched.`
    : aboutLookup(step);
  return step.isOnAnother ? `On another object, ${step.call.receiver.text}: ${sentence}` : sentence;
}

function aboutLookup(step: DispatchStep): string {
  const { owner, name, className, callerOwner, site, rungs } = step;
  const height = (sought?: string): number => rungs.findIndex((rung) => rung.className === sought);
  const inState = (state: RungState): string[] =>
    rungs.filter((rung) => rung.state === state).map((rung) => rung.className);
  const kind = step.member?.kind === "getter" ? "getter" : "method";
  const [switchedOff] = inState("switched off");
  const [hidden] = inState("hidden");
  const [declarer] = inState("abstract");
  if (switchedOff) {
    return `${switchedOff}'s \`${name}\` is switched off, so the ${kind} in ${owner} runs.`;
  }
  if (site?.via === "super") {
    return `\`super.${name}\` starts looking above ${callerOwner}, so the ${kind} in ${owner} runs, on the same object.`;
  }
  if (site?.via === "this" && height(owner) < height(callerOwner)) {
    return `${callerOwner} uses \`this.${name}\`, and \`this\` is ${withArticle(className)}. ` +
      `The lookup starts again from ${className}, so the ${kind} in ${owner} runs.`;
  }
  if (owner !== className) {
    return `${className} does not define \`${name}\`, so the ${kind} in ${owner} runs.`;
  }
  if (hidden) {
    return `${className} overrides \`${name}\`, so its own ${kind} runs, and not the one in ${hidden}.`;
  }
  if (declarer) return `\`${name}\` is abstract in ${declarer}, and ${className} implements it.`;
  return `${className} defines \`${name}\` itself, so the lookup stops at once.`;
}

function aboutConstructor(
  { owner, className, callerOwner, member, rungs, isReturn }: DispatchStep,
): string {
  const parent = rungs[rungs.findIndex((rung) => rung.className === owner) + 1]?.className;
  if (isReturn) {
    const whole = owner === className ? " Now the object is complete." : "";
    return `${parent}'s part is built, so ${owner} sets up its own part.${whole}`;
  }
  if (parent === undefined) return `${owner} has no superclass, so its part is built first.`;
  const how = member ? "calls `super` first" : "is the default one, which only calls `super`";
  const opening = owner === className
    ? `\`new ${className}\` starts in its own class.`
    : `${callerOwner} waits.`;
  return `${opening} ${owner}'s constructor ${how}.`;
}
