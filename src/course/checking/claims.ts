import type { Actor } from "../../core/mod.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { describe, textOf } from "../../xray/value.ts";
import { ACTOR_PATTERN, readActorName } from "../reading/names.ts";
import { idOf } from "../staging.ts";
import type { Played } from "./played_program.ts";
import type { PlayedScene } from "./played_scene.ts";

/** What Java made of a step's `java check` block. */
export interface JavaOutcome {
  readonly compiles: boolean;
  readonly printed?: readonly string[];
  /** The class of the exception that stopped it. */
  readonly thrown?: string;
}

/** What a claim is judged against. */
export interface Evidence {
  /** The scene, or else the program. */
  readonly played: Played;
  /** Reading this throws if the step has no scene. */
  readonly staged: PlayedScene;
  /** Undefined where only the plain classes ran. */
  readonly hierarchy?: Hierarchy;
  readonly complaints?: readonly string[];
  readonly java?: JavaOutcome;
}

/** Whether a claim is true, and what was seen. Undefined where the evidence cannot tell. */
export type Judgement = { readonly holds: boolean; readonly seen: string } | undefined;

type Judge = (words: string[], evidence: Evidence) => Judgement;

const ACTOR = `(${ACTOR_PATTERN})`;
const MEMBER = String.raw`([A-Z]\w*\.\w+)`;
const NUMBER = String.raw`(-?[\d.]+)`;
const COMPARISON = "is (not |above |below )?(.+)";
export const COUNT_PATTERN = String.raw`the count of (\w+)`;

/** Every form that a claim can take. `docs/writing-lessons.md` lists them. */
const FORMS: readonly (readonly [pattern: string, judge: Judge])[] = [
  [`${ACTOR} is (not )?at ${NUMBER},? ${NUMBER}`, ([name, not, x, y], { staged }) => {
    const actor = actorNamed(name, staged);
    const seen = actor.isInWorld ? `${describe(actor.x).text}, ${describe(actor.y).text}` : "gone";
    return { holds: (seen === `${Number(x)}, ${Number(y)}`) !== Boolean(not), seen };
  }],
  [`${ACTOR} is (here|gone)`, ([name, state], { staged }) => {
    return compare(actorNamed(name, staged).isInWorld ? "here" : "gone", undefined, state);
  }],
  [`${ACTOR}\\.([\\w.]+) ${COMPARISON}`, ([name, path, how, value], { staged }) => {
    return compare(valueAt(actorNamed(name, staged), path), how, value);
  }],
  [`the world's ([\\w.]+) ${COMPARISON}`, ([path, how, value], { staged: { frame } }) => {
    return compare(
      valueAt({ tick: frame?.tick, isOver: frame?.isOver, ...frame?.status as object }, path),
      how,
      value,
    );
  }],
  [`${COUNT_PATTERN} ${COMPARISON}`, ([kind, how, value], { staged: { frame } }) => {
    return compare(frame?.actors.filter((actor) => actor.kind === kind).length, how, value);
  }],
  [`${MEMBER} (runs|does not run)`, ([member, verb], evidence) => {
    return aboutCalls(evidence, [member], (calls) => calls.includes(member) === (verb === "runs"));
  }],
  [`${MEMBER} runs (\\d+) times?`, ([member, times], evidence) => {
    return aboutCalls(
      evidence,
      [member],
      (calls) => calls.filter((id) => id === member).length === Number(times),
    );
  }],
  [`${MEMBER} (starts|finishes) before ${MEMBER}`, ([first, verb, second], evidence) => {
    return aboutCalls(evidence, [first, second], (calls) => {
      const order = verb === "starts" ? calls : inFinishingOrder(evidence.played);
      return order.includes(first) && order.indexOf(first) < order.indexOf(second);
    });
  }],
  [`(somebody|nobody) runs ${MEMBER}`, ([who, member], evidence) => {
    const ran = evidence.played.ran.has(member);
    return aboutCalls(
      evidence,
      [member],
      () => ran === (who === "somebody"),
      ran ? "it ran" : "it never ran",
    );
  }],
  [String.raw`(\w+) (extends|implements|holds) (\w+)`, ([child, verb, other], { hierarchy }) => {
    if (hierarchy === undefined) return undefined;
    const { parent, interfaces = [], members = [] } = hierarchy.classNamed(child) ?? {};
    const held = members.flatMap(({ holds }) => holds?.className ?? []);
    const related = verb === "extends" ? [parent] : verb === "implements" ? interfaces : held;
    return { holds: related.includes(other), seen: related.join(", ") || "none" };
  }],
  [
    "it prints (.+)",
    ([text], { played }) => compare(played.printed.join(" / ") || "nothing", undefined, text),
  ],
  ["it fails(?: with (.+))?", ([text = ""], { played: { failure } }) => {
    return {
      holds: failure?.message.includes(text) === true,
      seen: failure?.message ?? "no failure",
    };
  }],
  ["it (compiles|does not compile)", ([verb], { complaints, hierarchy }) => {
    if (hierarchy === undefined) return undefined;
    if (complaints === undefined) throw new Error(`It needs a "ts check" block.`);
    return {
      holds: (complaints.length === 0) === (verb === "compiles"),
      seen: complaints[0] ?? "it compiles",
    };
  }],
  ["Java (compiles|does not compile) it", ([verb], { java }) => {
    if (java === undefined) return undefined;
    return {
      holds: java.compiles === (verb === "compiles"),
      seen: java.compiles ? "it compiles" : "it is refused",
    };
  }],
  ["Java prints (.+)", ([text], { java }) => {
    return java && compare(java.printed?.join(" / ") || "nothing", undefined, text);
  }],
  [String.raw`Java throws (\w+)`, ([name], { java }) => {
    return java && compare(java.thrown ?? "no exception", undefined, name);
  }],
];

/** At least one example of each form, for an editor to offer. */
export const CLAIM_EXAMPLES: readonly string[] = [
  ...["Red is at 2, 1", "Red is here", "Red is gone", "Red.x is 3", "the world's tick is 3"],
  ...["the count of Green is 4", "Red.act runs", "Red.act does not run", "Red.act runs 2 times"],
  ...["Red.act starts before Creature.act", "somebody runs Red.act", "nobody runs Red.act"],
  ...[
    "Red extends Creature",
    "it prints nothing",
    "it fails",
    "it compiles",
    "it does not compile",
  ],
  ...["Java compiles it", "Java prints nothing", "Java throws ClassCastException"],
];

/** Judges a claim. Throws if it has no known form, or names something that is not there. */
export function judge(claim: string, evidence: Evidence): Judgement {
  for (const [pattern, judgeForm] of FORMS) {
    const match = new RegExp(`^${pattern}$`).exec(claim.trim());
    if (match) return judgeForm(match.slice(1), evidence);
  }
  throw new Error(
    `It has no known form. Forms are like "Red is at 2, 1", "Red.calmGoes is 3" or "Creature.move runs".`,
  );
}

function compare(value: unknown, how: string | undefined, expected: string): Judgement {
  const seen = Array.isArray(value) ? value.map(textOf).join(" ") : textOf(value);
  if (how === "above ") return { holds: Number(value) > Number(expected), seen };
  if (how === "below ") return { holds: Number(value) < Number(expected), seen };
  return { holds: (seen === expected) !== (how === "not "), seen };
}

function valueAt(start: object, path: string): unknown {
  return path.split(".").reduce((value: unknown, field) => {
    if (typeof value === "object" && value !== null && field in value) {
      return Reflect.get(value, field);
    }
    throw new Error(`There is no "${field}" there.`);
  }, start);
}

function actorNamed(text: string, { cast }: PlayedScene): Actor {
  const everyone = [...cast].map(([id, actor]) => ({ id, kind: actor.constructor.name }));
  const actor = cast.get(idOf(readActorName(text)!, everyone) ?? 0);
  if (actor === undefined) throw new Error(`There is no ${text} in this scene.`);
  return actor;
}

function aboutCalls(
  { played, hierarchy }: Evidence,
  members: readonly string[],
  holds: (calls: string[]) => boolean,
  seen?: string,
): Judgement {
  if (hierarchy === undefined) return undefined;
  const missing = members.find((id) => !id.endsWith(".constructor") && !hierarchy.member(id));
  if (missing) throw new Error(`${missing} is not declared anywhere.`);
  if (seen === undefined && played.calls.length === 0) {
    throw new Error(`No calls are on record. In a scene, is "follow" set?`);
  }
  const calls = played.calls.map(({ member }) => member);
  const shown = calls.filter((id) => !hierarchy.isPlumbing(id.split(".")[0], id.split(".")[1]));
  return { holds: holds(calls), seen: seen ?? shown.join(", ") };
}

function inFinishingOrder({ calls }: Played): string[] {
  const finished: string[] = [];
  const open: string[] = [];
  for (const { member, depth } of calls) {
    finished.push(...open.splice(depth).reverse());
    open.push(member);
  }
  return [...finished, ...open.reverse()];
}
