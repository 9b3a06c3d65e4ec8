import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  type Block,
  type Lesson,
  numberedTitle,
  type Prediction,
  predictionOf,
  type Step,
} from "../../../course/lesson.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { Icon } from "../../shell/icon.tsx";
import { linkTo, navigate } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { Aims } from "./aims.tsx";
import { blocksShown } from "./arrangement.ts";
import { splitAtQuestion, stepsOfWorksheet } from "./worksheet.ts";
import { type Photograph, usePhotographs } from "./photographs.ts";
import { labelOf } from "./prediction_view.tsx";
import { optionsAsAsked } from "../../../course/answers.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { SourceBlockView } from "./source_block.tsx";

interface HandoutProps {
  readonly lesson: Lesson;
  readonly withAnswers: boolean;
  /** With the steps that build on an answer too, as notes for after the lesson. */
  readonly withEveryStep: boolean;
}

/** A lesson as a worksheet to print, with pictures of its scenes. */
export function Handout({ lesson, withAnswers, withEveryStep }: HandoutProps): JSX.Element {
  const studio = useRef<HTMLDivElement>(null);
  const album = usePhotographs(lesson, studio);
  const isReady = album.length === lesson.steps.length;
  const steps = withAnswers || withEveryStep ? lesson.steps : stepsOfWorksheet(lesson);
  const leftOut = lesson.steps.flatMap((step, at) => steps.includes(step) ? [] : String(at + 1));
  const choose = (answers: boolean, all: boolean): void => {
    const query = { answers: answers ? 1 : undefined, all: all ? 1 : undefined };
    navigate(linkTo(`lessons/${lesson.slug}/handout`, query), { replace: true });
  };
  return (
    <div class="page handout">
      <div class="row handout-controls">
        <a class="button" href={linkTo(`lessons/${lesson.slug}/1`)}>
          <Icon name="left" />The lesson
        </a>
        <label class="row">
          <input
            type="checkbox"
            checked={withAnswers}
            onChange={() => choose(!withAnswers, withEveryStep)}
          />With answers
        </label>
        <label class="row grow">
          <input
            type="checkbox"
            checked={withAnswers || withEveryStep}
            disabled={withAnswers}
            onChange={() => choose(withAnswers, !withEveryStep)}
          />With every step
        </label>
        <span class="faint" role="status">
          {!isReady && `Drawing scene ${album.length + 1} of ${lesson.steps.length}…`}
        </span>
        <button type="button" class="primary" disabled={!isReady} onClick={() => print()}>
          <Icon name="print" />Print
        </button>
      </div>
      <header class="row">
        <h1 class="grow">{numberedTitle(lesson)}</h1>
        {withAnswers ? <b>With answers</b> : <span class="handout-name">Name</span>}
      </header>
      <RichText html={lesson.summaryHtml} />
      <Aims lesson={lesson} />
      {leftOut.length > 0 && (
        <p class="faint">
          {leftOut.length > 1 ? "Steps" : "Step"} {new Intl.ListFormat("en-GB").format(leftOut)}
          {" "}
          will be on the screen only.
        </p>
      )}
      {lesson.steps.map((step, at) =>
        steps.includes(step) && (
          <HandoutStep
            key={step.title}
            step={step}
            number={at + 1}
            withAnswers={withAnswers}
            photographs={album[at] ?? []}
          />
        )
      )}
      {withAnswers && lesson.notesHtml && (
        <section class="handout-step">
          <h2>Teacher's notes</h2>
          <RichText html={lesson.notesHtml} />
        </section>
      )}
      <div class="handout-studio" ref={studio} aria-hidden="true" />
    </div>
  );
}

interface HandoutStepProps {
  readonly step: Step;
  readonly number: number;
  readonly withAnswers: boolean;
  readonly photographs: readonly Photograph[];
}

function HandoutStep({ step, number, withAnswers, photographs }: HandoutStepProps): JSX.Element {
  const [asked, rest] = splitAtQuestion(blocksShown(step, withAnswers));
  const isTold = withAnswers || predictionOf(step) === undefined;
  const outputs = photographs.filter(({ output }) => isTold && output.length > 0);
  const printed = (block: Block, at: number): JSX.Element => {
    if (block.type === "prose") return <RichText key={at} html={block.html} />;
    if (block.type !== "prediction") {
      return <SourceBlockView key={at} block={block} step={step} isRevealed={withAnswers} />;
    }
    return <PrintedPrediction key={at} prediction={block.prediction} withAnswers={withAnswers} />;
  };
  return (
    <section class="handout-step">
      <div class="handout-together">
        <h2>{number}. {step.title}</h2>
        <div class="handout-pictures">
          {photographs.filter(({ url, isAnswer }) => url && (withAnswers || !isAnswer)).map((
            { url, caption, description },
            at,
          ) => (
            <figure key={at}>
              <img src={url} alt={description} />
              <figcaption>{caption}</figcaption>
            </figure>
          ))}
        </div>
        {step.scene?.diagram && <PrintedDiagram step={step} />}
        {asked.map(printed)}
      </div>
      {rest.map(printed)}
      {outputs.map(({ caption, output }) => (
        <pre key={caption} class="handout-output">
          <b>{outputs.length > 1 ? `Output: ${caption}` : "Output"}</b>
          {["", ...output].join("\n")}
        </pre>
      ))}
      {withAnswers && step.notesHtml && (
        <div class="handout-note">
          <b>Note</b>
          <RichText html={step.notesHtml} />
        </div>
      )}
    </section>
  );
}

function PrintedPrediction(
  { prediction, withAnswers }: { prediction: Prediction; withAnswers: boolean },
): JSX.Element {
  const { kind, options } = prediction;
  const asked = kind === "typed" ? [] : optionsAsAsked(prediction);
  return (
    <div class="prediction">
      <p class="question">
        <span class="tag">Predict</span> <RichText inline html={prediction.questionHtml} />
      </p>
      {kind === "several" && <p>Tick every answer that is right.</p>}
      {kind === "order" && !withAnswers && <p>Number the lines in the right order.</p>}
      {kind === "typed" && !withAnswers && <p class="handout-reason">Answer</p>}
      {(withAnswers ? options : asked).map(({ html, whyHtml, isRight }, at) => (
        <p key={at}>
          <b>
            {withAnswers && isRight ? "☑" : "☐"}{" "}
            {(withAnswers || kind !== "order") && labelOf(prediction, at)}
          </b>{" "}
          <RichText inline html={html} />
          {withAnswers && (
            <i class="faint handout-why">
              <RichText inline html={whyHtml} />
            </i>
          )}
        </p>
      ))}
      {!withAnswers && <p class="handout-reason">Because</p>}
    </div>
  );
}

function PrintedDiagram({ step }: { step: Step }): JSX.Element | null {
  const diagram = step.scene?.diagram;
  const svg = useLoaded(async () => {
    const [{ diagramOf }, { FORMATS }] = await Promise.all([
      import("../../../xray/uml/diagram.ts"),
      import("../../../xray/uml/formats.ts"),
    ]);
    return FORMATS.svg.write(diagramOf(TEXTBOOK.with(step.program?.index), diagram));
  }, step);
  if (svg === undefined) return null;
  const label = `A class diagram of ${diagram?.classes.join(", ")}`;
  return (
    <img
      class="handout-diagram"
      src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
      alt={label}
    />
  );
}
