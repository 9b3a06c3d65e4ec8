import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { type Lesson, numberedTitle } from "../../course/lesson.ts";
import { pictureUrl } from "../../scenes/art.ts";
import "../../scenes/gallery.ts";
import { LessonMistakes } from "../prose/lesson_mistakes.tsx";
import { Icon } from "../shell/icon.tsx";
import { linkTo } from "../shell/route.ts";
import { isBegun, startAfresh } from "./progress.ts";
import { RichText } from "../prose/rich_text.tsx";
import { WORLD_ENTRIES } from "../world/catalogue/mod.ts";
import { stopsOf } from "./stops.ts";

const GAME_MASCOTS = ["Hero"];

export function LessonList(): JSX.Element {
  return (
    <div class="page">
      <header class="row">
        <h1>Lessons</h1>
        <p class="faint grow lessons-key">
          Each takes about 25 minutes. Short of time? Take those marked ★.
        </p>
        <a class="button" href={linkTo("lessons/glossary")}>Glossary</a>
      </header>
      <LessonMistakes />
      <div class="lesson-cards">
        {LESSONS.map((lesson, index) => (
          <LessonCard key={lesson.slug} lesson={lesson} index={index} />
        ))}
      </div>
    </div>
  );
}

function LessonCard({ lesson, index }: { lesson: Lesson; index: number }): JSX.Element {
  const { slug, title, isCore, summaryHtml, steps } = lesson;
  const stops = stopsOf(lesson);
  const done = stops.filter(({ isDone }) => isDone).length;
  const next = Math.max(0, stops.findIndex(({ isDone }) => !isDone)) + 1;
  const entry = WORLD_ENTRIES.find(([name]) => name === steps[0].scene.spec.world)?.[1];
  const mascots = entry?.mascots ?? GAME_MASCOTS;
  const forget = (): void => {
    const question = `Start “${title}” afresh? Your answers and your changes to its code go to ` +
      "My work as kept copies. Its exercises stay as they are.";
    if (confirm(question)) startAfresh(lesson);
  };
  return (
    <section class="card lesson-card" data-lesson={slug}>
      <img src={pictureUrl(mascots[index % mascots.length])} alt="" />
      <h2>
        <a href={linkTo(`lessons/${slug}/${next}`)}>
          {numberedTitle(lesson)}
        </a>
        {isCore && <span class="core-mark" role="img" aria-label="core path">★</span>}
      </h2>
      <RichText html={summaryHtml} />
      <footer class="row">
        <progress
          class="grow"
          max={stops.length}
          value={done}
          aria-label={`Progress in ${title}`}
        />
        <span class="faint lesson-count">
          {done === stops.length && <Icon name="check" />}
          {done} of {stops.length}
        </span>
        {isBegun(lesson) && (
          <button type="button" class="quiet" onClick={forget}>Start afresh</button>
        )}
      </footer>
    </section>
  );
}
