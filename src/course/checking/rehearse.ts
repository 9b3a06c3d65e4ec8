import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { TracedModules } from "../../compiler/traced_modules.ts";
import {
  type Claim,
  hasScene,
  lineOf,
  predictionOf,
  type StagedStep,
  type Step,
} from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { idOf } from "../staging.ts";
import { type Evidence, type JavaOutcome, judge, type Judgement } from "./claims.ts";
import { mistakeForFailure } from "./failure.ts";
import { PlayedScene } from "./played_scene.ts";

const WITHOUT_IT = /^without it,? /;

/** The compiled classes. Without them, claims about calls and compilers go unjudged. */
export interface Apparatus {
  readonly modules: TracedModules;
  readonly textbook: Hierarchy;
}

/** Plays a step's scene and gives every way in which the step is wrong about it. */
export function rehearse(step: Step, apparatus?: Apparatus, java?: JavaOutcome): Mistake[] {
  const { scene, program, complaints } = step;
  const played = hasScene(step) ? new PlayedScene(step, apparatus?.modules) : undefined;
  const evidence: Evidence = {
    get played(): PlayedScene {
      if (played === undefined) throw new Error("It needs a scene.");
      return played;
    },
    hierarchy: apparatus?.textbook.with(program?.index),
    complaints,
    java,
  };
  const options = predictionOf(step)?.options ?? [];
  const trueClaims = [
    ...scene?.expect ?? [],
    ...options.filter(({ isRight }) => isRight).flatMap(({ means }) => means),
  ];
  const mistakes: Mistake[] = [];
  if (played && hasScene(step)) {
    if (played.failure && !trueClaims.some(({ text }) => text.startsWith("it fails"))) {
      return [mistakeForFailure(step, played, apparatus?.modules)];
    }
    mistakes.push(...stagingMistakes(step, played, apparatus !== undefined));
  }
  const twin = apparatus && hasScene(step) && step.scene.without
    ? new PlayedScene(step, apparatus.modules, step.scene.without)
    : undefined;
  const verdictOn = ({ text, line }: Claim): Judgement => {
    try {
      if (!WITHOUT_IT.test(text)) return judge(text, evidence);
      if (scene?.without === undefined) throw new Error(`It needs "without" in the scene.`);
      return twin && judge(text.replace(WITHOUT_IT, ""), { ...evidence, played: twin });
    } catch (error) {
      mistakes.push(new Mistake(line, `Cannot check "${text}". ${(error as Error).message}`));
    }
  };
  for (const claim of trueClaims) {
    const verdict = verdictOn(claim);
    if (verdict?.holds === false) {
      mistakes.push(new Mistake(claim.line, `Expected "${claim.text}", but saw: ${verdict.seen}.`));
    }
  }
  for (
    const { text, means } of options.filter(({ isRight, means }) => !isRight && means.length > 0)
  ) {
    if (means.map(verdictOn).every((verdict) => verdict?.holds)) {
      mistakes.push(
        new Mistake(means[0].line, `The option "${text}" is marked wrong, but it is what happens.`),
      );
    }
  }
  return mistakes;
}

function stagingMistakes({ scene }: StagedStep, played: PlayedScene, sawCalls: boolean): Mistake[] {
  const { follow, highlight, at, breakOn } = scene;
  const absent = Object.entries({ highlight, follow: follow ? [follow] : [] })
    .flatMap(([setting, names]) =>
      names.flatMap((name, item) => {
        if (!played.opening || idOf(name, played.opening.actors) !== undefined) return [];
        const cause = `There is no ${name.kind}${
          name.id ? `#${name.id}` : ""
        } when the scene opens.`;
        return new Mistake(lineOf(scene, setting, item), cause);
      })
    );
  const uncalled = Object.entries(sawCalls ? { at, break: breakOn } : {})
    .filter(([, member]) => member && !played.calls.some((call) => call.member === member))
    .map(([setting, member]) =>
      new Mistake(lineOf(scene, setting), `${member} is not among the calls that the X-ray shows.`)
    );
  return [...absent, ...uncalled];
}
