import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { CLAIM_EXAMPLES } from "../../../course/checking/claims.ts";
import { SCENE_SETTINGS } from "../../../course/reading/scene.ts";
import { WORLD_NAMES } from "../../../library/recipes.ts";
import { LAB_TOOLS } from "../../../marking/lab.ts";

const FENCE = "```";
const BLOCKS = [
  ...["scene", "claims", "predict", "quote", "notes", "text", "ts run", "ts change", "ts check"],
  ...["java run", "java check", "exercise", "ts starter", "ts solution", "ts checks"],
  ...["ts hidden checks", "harmless", "assignment", "stage"],
];
/** By the label of their block. */
const SETTINGS: Readonly<Record<string, readonly string[]>> = {
  scene: SCENE_SETTINGS,
  claims: ["expect", "change"],
  predict: ["question", "kind", "options", "say", "why", "right", "means", "was"],
  exercise: ["lesson", "step", "order"],
  assignment: ["world", "rubric"],
  stage: ["lesson", "step", "checks", "design"],
};
/** By the name of their setting. */
const VALUES: Readonly<Record<string, readonly string[]>> = {
  world: WORLD_NAMES,
  xray: ["object", "calls", "classes"],
  expect: CLAIM_EXAMPLES,
  means: CLAIM_EXAMPLES,
};

/** Completes the labels of blocks, their settings, and the forms of claims. */
export const courseCompletion: Extension = [
  autocompletion({ override: [suggest], icons: false }),
  Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
];

function suggest({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const lines = state.sliceDoc(0, pos).split("\n");
  const line = lines.pop()!;
  const fences = lines.filter((it) => it.startsWith(FENCE));
  const offer = (labels: readonly string[], typed: string): CompletionResult | null =>
    typed === "" && !explicit
      ? null
      : { from: pos - typed.length, options: labels.map((label) => ({ label })) };
  if (fences.length % 2 === 0) {
    return line.startsWith(FENCE) ? offer(BLOCKS, line.slice(FENCE.length)) : null;
  }
  const block = fences.at(-1)!.slice(FENCE.length).trim();
  if (block.endsWith("checks")) {
    return offer(["check", "structure", ...LAB_TOOLS], /\w*$/.exec(line)![0]);
  }
  if (!Object.hasOwn(SETTINGS, block)) return null;
  const [, dash, name, value] = /^\s*(- )?(?:(\w+): +)?(.*)$/.exec(line)!;
  const listOwner = dash && /(\w+):\s*$/.exec(lines.findLast((it) => /:\s*$/.test(it)) ?? "")?.[1];
  const owner = name ?? listOwner;
  if (owner && Object.hasOwn(VALUES, owner)) return offer(VALUES[owner], value);
  return name ? null : offer(SETTINGS[block].map((it) => `${it}: `), value);
}
