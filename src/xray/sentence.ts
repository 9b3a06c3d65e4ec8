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
    ? `\`${name}\` is a field that ${owner} gave a function. It is on the object itself, so no class is searched.`
    : aboutLookup(step);
  return step.isOnAnother ? `On another object, ${step.call.receiver.text}: ${sentence}` : sentence;
}

function aboutLookup(step: DispatchStep): string {
  const { owner, name, className, callerOwner, site, rungs } = step;
  const height = (sought?: string): number => rungs.findIndex((rung) => rung.className === sought);
  const inState = (state: RungState): string[] =>
    rungs.filter((rung) => rung.state === state).map((rung) => rung.className);
  const [switchedOff] = inState("switched off");
  const [hidden] = inState("hidden");
  const [declarer] = inState("abstract");
  if (switchedOff) return `${switchedOff}'s \`${name}\` is switched off, so ${owner}'s runs.`;
  if (site?.via === "super") {
    return `\`super.${name}\` starts looking above ${callerOwner}, so ${owner}'s runs, on the same object.`;
  }
  if (site?.via === "this" && height(owner) < height(callerOwner)) {
    return `${callerOwner} says \`this.${name}\`, and \`this\` is ${withArticle(className)}: ` +
      `the lookup drops back to the bottom and ${owner}'s runs.`;
  }
  if (owner !== className) return `${className} has no \`${name}\`, so ${owner}'s runs.`;
  if (hidden) {
    return `${className} has its own \`${name}\`, so that runs and ${hidden}'s is overridden.`;
  }
  if (declarer) return `${declarer} leaves \`${name}\` abstract, and ${className}'s fills it in.`;
  return `${className} declares \`${name}\` itself, so the lookup stops at once.`;
}

function aboutConstructor(
  { owner, className, callerOwner, member, rungs, isReturn }: DispatchStep,
): string {
  const parent = rungs[rungs.findIndex((rung) => rung.className === owner) + 1]?.className;
  if (isReturn) {
    const whole = owner === className ? " Now the object is complete." : "";
    return `${parent}'s part is built, so ${owner} sets up its own part.${whole}`;
  }
  if (parent === undefined) return `${owner} has no parent, so its part is built first.`;
  const how = member ? "calls `super` first" : "is the automatic one, which only calls `super`";
  const opening = owner === className
    ? `\`new ${className}\` starts at the bottom.`
    : `${callerOwner} waits.`;
  return `${opening} ${owner}'s constructor ${how}.`;
}
