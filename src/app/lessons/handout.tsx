import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Lesson, numberedTitle, type Prediction, type Step } from "../../course/lesson.ts";
import { TEXTBOOK } from "../code/textbook.ts";
import { Icon } from "../shell/icon.tsx";
import { linkTo, navigate } from "../shell/route.ts";
import { useLoaded } from "../shell/use_loaded.ts";
import { Aims } from "./aims.tsx";
import { blocksShown } from "./arrangement.ts";
import { type Photograph, usePhotographs } from "./photographs.ts";
import { LETTERS } from "./prediction_view.tsx";
import { RichText } from "../prose/rich_text.tsx";
import { SourceBlockView } from "./source_block.tsx";

/** A lesson as a worksheet to print, with pictures of its scenes. */
export function Handout(
  { lesson, withAnswers }: { lesson: Lesson; withAnswers: boolean },
): JSX.Element {
  const studio = useRef<HTMLDivElement>(null);
  const album = usePhotographs(lesson, studio);
  const isReady = album.length === lesson.steps.length;
  const toggleAnswers = (): void =>
    navigate(linkTo(`lessons/${lesson.slug}/handout`, { answers: withAnswers ? undefined : 1 }), {
      replace: true,
    });
  return (
    <div class="page handout">
      <div class="row handout-controls">
        <a class="button" href={linkTo(`lessons/${lesson.slug}/1`)}>
          <Icon name="left" />The lesson
        </a>
        <label class="row grow">
          <input type="checkbox" checked={withAnswers} onChange={toggleAnswers} />With answers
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
      {lesson.steps.map((step, at) => (
        <HandoutStep
          key={step.title}
          step={step}
          number={at + 1}
          withAnswers={withAnswers}
          photographs={album[at] ?? []}
        />
      ))}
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
  return (
    <section class="handout-step">
      <h2>{number}. {step.title}</h2>
      <div class="handout-pictures">
        {photographs.filter(({ isAnswer }) => withAnswers || !isAnswer).map((
          { url, caption, description },
          at,
        ) => (
          <figure key={at}>
            <img src={url} alt={description} />
            <figcaption>{caption}</figcaption>
          </figure>
        ))}
      </div>
      {step.scene.diagram && <PrintedDiagram step={step} />}
      {blocksShown(step, withAnswers).map((block, at) => {
        if (block.type === "prose") return <RichText key={at} html={block.html} />;
        if (block.type !== "prediction") {
          return <SourceBlockView key={at} block={block} step={step} isRevealed={withAnswers} />;
        }
        return (
          <PrintedPrediction key={at} prediction={block.prediction} withAnswers={withAnswers} />
        );
      })}
    </section>
  );
}

function PrintedPrediction(
  { prediction, withAnswers }: { prediction: Prediction; withAnswers: boolean },
): JSX.Element {
  return (
    <div class="prediction">
      <p class="question">
        <span class="tag">Predict</span> <RichText inline html={prediction.questionHtml} />
      </p>
      {prediction.options.map(({ text, html, whyHtml, isRight }, at) => (
        <p key={text}>
          <b>{withAnswers && isRight ? "☑" : "☐"} {LETTERS[at]}</b> <RichText inline html={html} />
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
  const { diagram } = step.scene;
  const svg = useLoaded(async () => {
    const [{ diagramOf }, { FORMATS }] = await Promise.all([
      import("../../xray/uml/diagram.ts"),
      import("../../xray/uml/formats.ts"),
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
