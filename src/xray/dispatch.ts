import type { Hierarchy } from "./hierarchy.ts";
import { buildingRungs, lookupRungs, type Rung } from "./lookup.ts";
import type { Call } from "./probe.ts";
import { type CallSite, CONSTRUCTOR, type MemberInfo } from "./source_index.ts";
import type { Value } from "./value.ts";

/** One stop on the walk through a recording. */
export interface DispatchStep {
  readonly call: Call;
  /** The class whose version ran, and the member's name. */
  readonly owner: string;
  readonly name: string;
  /** The receiver's actual class. */
  readonly className: string;
  /** Undefined for a constructor that the language supplied. */
  readonly member?: MemberInfo;
  readonly site?: CallSite;
  /** The class whose code made the call. */
  readonly callerOwner?: string;
  /** Whether the receiver differs from that of the step around it. */
  readonly isOnAnother: boolean;
  /** True when a constructor carries on after its parent's has finished. */
  readonly isReturn: boolean;
  /** How many shown steps are under way around it. */
  readonly depth: number;
  /** From the receiver's own class upward. */
  readonly rungs: readonly Rung[];
}

export interface DispatchFilter {
  readonly showsPlumbing?: boolean;
  /** Members to leave out, such as `Mover.stride`. */
  readonly hidden?: readonly string[];
  /** If there are any, members with other names are left out. */
  readonly only?: readonly string[];
}

/** Whether a filter leaves a member out, plumbing aside. */
export function isFilteredOut(
  { hidden = [], only = [] }: DispatchFilter,
  owner: string,
  name: string,
): boolean {
  return hidden.includes(`${owner}.${name}`) || (only.length > 0 && !only.includes(name));
}

interface OpenCall {
  readonly step: DispatchStep;
  readonly isShown: boolean;
}

/** Turns recorded calls into steps. The calls inside a hidden one are still shown. */
export function dispatchSteps(
  calls: readonly Call[],
  hierarchy: Hierarchy,
  filter: DispatchFilter = {},
): DispatchStep[] {
  const steps: DispatchStep[] = [];
  const open: OpenCall[] = [];
  const closeTo = (depth: number): void => {
    while (open.length > depth) {
      const { step } = open.pop()!;
      const child = open.at(-1);
      const wasSuperConstructor = step.name === CONSTRUCTOR && step.call.sameObject;
      if (wasSuperConstructor && child?.isShown) steps.push(returnTo(child.step, hierarchy));
    }
  };
  for (const call of calls) {
    closeTo(call.depth);
    const step = stepFor(call, open, hierarchy);
    const isShown = !isFilteredOut(filter, step.owner, step.name) &&
      (filter.showsPlumbing === true || !isPlumbing(step, open, hierarchy));
    open.push({ step, isShown });
    if (isShown) steps.push(step);
  }
  closeTo(0);
  return steps;
}

/** A getter that only the engine reads is plumbing too, whoever declares it. */
function isPlumbing(step: DispatchStep, open: readonly OpenCall[], hierarchy: Hierarchy): boolean {
  const isByEngine = open.length > 0 &&
    hierarchy.isPlumbing(step.callerOwner!, open.at(-1)!.step.name);
  return hierarchy.isPlumbing(step.owner, step.name) ||
    (isByEngine && step.member?.kind === "getter");
}

function stepFor(call: Call, open: readonly OpenCall[], hierarchy: Hierarchy): DispatchStep {
  const [owner, name] = call.member.split(".");
  const className = call.receiver.className ?? owner;
  const marked = hierarchy.site(call.site);
  // A mark can be left over from a call that never happened, as after `nobody?.act()`.
  const site = marked?.name === name ? marked : undefined;
  const member = hierarchy.member(call.member);
  const callerOwner = open.at(-1)?.step.owner;
  const shown = open.filter(({ isShown }) => isShown);
  const around = shown.at(-1)?.step.call;
  const isSame = around === open.at(-1)?.step.call
    ? call.sameObject
    : call.receiver.actor !== undefined && call.receiver.actor === around?.receiver.actor;
  return {
    call: inWords(call, member, hierarchy),
    owner,
    name,
    className,
    member,
    site,
    callerOwner,
    isOnAnother: around !== undefined && !isSame && !member?.isStatic,
    isReturn: false,
    depth: shown.length,
    rungs: name === CONSTRUCTOR ? buildingRungs(hierarchy, className, owner, false) : lookupRungs(
      hierarchy,
      className,
      name,
      owner,
      site?.via === "super" ? callerOwner : undefined,
    ),
  };
}

/** The call with any value of an enum under its name. */
function inWords(call: Call, member: MemberInfo | undefined, hierarchy: Hierarchy): Call {
  const name = (value: Value, type?: string): Value => ({
    ...value,
    text: hierarchy.wordsFor(value, type),
  });
  return {
    ...call,
    args: call.args.map((value, at) => name(value, member?.parameters[at]?.type)),
    result: call.result && name(call.result, member?.type),
  };
}

function returnTo(step: DispatchStep, hierarchy: Hierarchy): DispatchStep {
  const rungs = buildingRungs(hierarchy, step.className, step.owner, true);
  return { ...step, isReturn: true, isOnAnother: false, site: undefined, rungs };
}
