import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { TracedModules } from "../../compiler/traced_modules.ts";
import {
  type Claim,
  codeOf,
  hasScene,
  isPlainProgram,
  lineOf,
  predictionOf,
  type StagedStep,
} from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { idOf } from "../staging.ts";
import { type Evidence, type JavaOutcome, judge, type Judgement } from "./claims.ts";
import { mistakeForFailure } from "./failure.ts";
import { type PlayableStep, type Played, playedProgram } from "./played_program.ts";
import { PlayedScene } from "./played_scene.ts";

const WITHOUT_IT = /^without it,? /;
/** The lines that are typed in answer to a program's questions, as in `given 5 / 7, it prints …`. */
const GIVEN = /^given (.+?), /;

/** The compiled classes. Without them, claims about calls and compilers go unjudged. */
export interface Apparatus {
  readonly modules: TracedModules;
  readonly textbook: Hierarchy;
}

/** Plays a step's scene or program, and gives every way in which the step is wrong about it. */
export function rehearse(step: PlayableStep, apparatus?: Apparatus, java?: JavaOutcome): Mistake[] {
  const { scene, program, complaints } = step;
  const staged = hasScene(step) ? new PlayedScene(step, apparatus?.modules) : undefined;
  const playProgram = (answers: string[]): Played | undefined =>
    apparatus && program && playedProgram(step, apparatus.modules, answers);
  const played = staged ?? playProgram([]);
  if (isPlainProgram(step) && played === undefined) return [];
  const evidenceOf = (played: Played | undefined): Evidence => ({
    get played(): Played {
      return played ?? refuse(`It needs a scene or a "ts run" block.`);
    },
    get staged(): PlayedScene {
      return played instanceof PlayedScene ? played : refuse("It needs a scene.");
    },
    hierarchy: apparatus?.textbook.with(program?.index),
    complaints,
    java,
  });
  const options = predictionOf(step)?.options ?? [];
  const trueClaims = [
    ...step.claims?.expect ?? [],
    ...options.filter(({ isRight }) => isRight).flatMap(({ means }) => means),
  ];
  const mistakes: Mistake[] = [];
  if (played?.failure && !trueClaims.some(({ text }) => text.startsWith("it fails"))) {
    if (staged && hasScene(step)) return [mistakeForFailure(step, staged, apparatus?.modules)];
    const { line = 0, message } = played.failure;
    return [new Mistake(codeOf(step, "ts", "run", "change")!.line + line, message)];
  }
  if (staged && hasScene(step)) {
    mistakes.push(...stagingMistakes(step, staged, apparatus !== undefined));
  }
  const twin = apparatus && hasScene(step) && step.scene.without
    ? new PlayedScene(step, apparatus.modules, step.scene.without)
    : undefined;
  const verdictOn = ({ text, line }: Claim): Judgement => {
    try {
      const [given, answers] = GIVEN.exec(text) ?? [];
      if (given) {
        if (!isPlainProgram(step)) throw new Error("Only a program with no scene can ask.");
        return judge(text.replace(given, ""), evidenceOf(playProgram(answers.split(" / "))));
      }
      if (!WITHOUT_IT.test(text)) return judge(text, evidenceOf(played));
      if (scene?.without === undefined) throw new Error(`It needs "without" in the scene.`);
      return twin && judge(text.replace(WITHOUT_IT, ""), evidenceOf(twin));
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

function refuse(cause: string): never {
  throw new Error(cause);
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
