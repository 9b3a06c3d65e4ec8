import { ASSIGNMENTS } from "built:exercises";
import type { JSX } from "preact";
import type { Assignment } from "../../../course/assignment.ts";
import { type Lesson, numberedTitle } from "../../../course/lesson.ts";
import { pictureUrl } from "../../../scenes/art.ts";
import "../../../scenes/gallery.ts";
import { hasHeld } from "../assignments/stages.ts";
import { LessonMistakes } from "../../prose/lesson_mistakes.tsx";
import { Icon } from "../../shell/icon.tsx";
import { linkTo } from "../../shell/route.ts";
import { LESSONS_ON_GAMES, LESSONS_ON_IDEAS } from "./course_order.ts";
import { CoursePath, type Leg } from "./course_path.tsx";
import { isBegun, startAfresh } from "./progress.ts";
import { RichText } from "../../prose/rich_text.tsx";
import { WORLD_ENTRIES } from "../../world/catalogue/mod.ts";
import { stopsOf } from "./stops.ts";

const GAME_MASCOTS = ["Hero"];

export function LessonList(): JSX.Element {
  const legs: Leg[] = [
    {
      title: "Learn the ideas",
      about: "Each lesson takes about 25 minutes. Short of time? Take those marked ★.",
      cards: LESSONS_ON_IDEAS.map(cardOf),
    },
    {
      title: "Build one of our games",
      about: "After the ★ lessons, take an assignment. The design is yours.",
      link: { label: "All assignments", route: "assignments" },
      cards: ASSIGNMENTS.map((it) => <AssignmentCard key={it.id} assignment={it} />),
    },
    {
      title: "Make a game of your own",
      about: "Start from a blank project, and send the game to a friend.",
      link: { label: "Your projects", route: "projects" },
      cards: LESSONS_ON_GAMES.map(cardOf),
    },
  ];
  return (
    <div class="page">
      <header class="row">
        <h1 class="grow">Lessons</h1>
        <a class="button" href={linkTo("lessons/glossary")}>Glossary</a>
      </header>
      <LessonMistakes />
      <CoursePath legs={legs.filter(({ cards }) => cards.length > 0)} />
    </div>
  );
}

function cardOf(lesson: Lesson, index: number): JSX.Element {
  return <LessonCard key={lesson.slug} lesson={lesson} index={index} />;
}

function AssignmentCard({ assignment }: { assignment: Assignment }): JSX.Element {
  const { id, title, summaryHtml, world, stages } = assignment;
  const passed = stages.map((_, at) => hasHeld(assignment, at + 1));
  const next = passed.indexOf(false) + 1 || stages.length;
  return (
    <section class="card lesson-card" data-assignment={id}>
      <img src={pictureUrl(mascotsOf(world)[0])} alt="" />
      <h3>
        <a href={linkTo(`assignments/${id}/${next}`)}>{title}</a>
      </h3>
      <RichText html={summaryHtml} />
      <footer class="row">
        <Progress title={title} done={passed.filter(Boolean).length} outOf={stages.length} />
      </footer>
    </section>
  );
}

function LessonCard({ lesson, index }: { lesson: Lesson; index: number }): JSX.Element {
  const { slug, title, isCore, summaryHtml, steps } = lesson;
  const stops = stopsOf(lesson);
  const done = stops.filter(({ isDone }) => isDone).length;
  const next = Math.max(0, stops.findIndex(({ isDone }) => !isDone)) + 1;
  const mascots = mascotsOf(steps.findLast(({ scene }) => scene)?.scene?.spec.world);
  const forget = (): void => {
    const question = `Start “${title}” afresh? Your answers and your changes to its code go to ` +
      "My work as kept copies. Its exercises stay as they are.";
    if (confirm(question)) startAfresh(lesson);
  };
  return (
    <section class="card lesson-card" data-lesson={slug}>
      <img src={pictureUrl(mascots[index % mascots.length])} alt="" />
      <h3>
        <a href={linkTo(`lessons/${slug}/${next}`)}>
          {numberedTitle(lesson)}
        </a>
        {isCore && <span class="core-mark" role="img" aria-label="core path">★</span>}
      </h3>
      <RichText html={summaryHtml} />
      <footer class="row">
        <Progress title={title} done={done} outOf={stops.length} />
        {isBegun(lesson) && (
          <button type="button" class="quiet" onClick={forget}>Start afresh</button>
        )}
      </footer>
    </section>
  );
}

function Progress(
  { title, done, outOf }: { title: string; done: number; outOf: number },
): JSX.Element {
  return (
    <>
      <progress class="grow" max={outOf} value={done} aria-label={`Progress in ${title}`} />
      <span class="faint lesson-count">
        {done === outOf && <Icon name="check" />}
        {done} of {outOf}
      </span>
    </>
  );
}

function mascotsOf(world: string | undefined): readonly string[] {
  return WORLD_ENTRIES.find(([name]) => name === world)?.[1].mascots ?? GAME_MASCOTS;
}
