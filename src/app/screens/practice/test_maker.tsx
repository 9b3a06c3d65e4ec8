import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { moodleXml } from "../../../practice/quiz/moodle.ts";
import { keysHtml, PAPER_STYLE, questionHtml, testsHtml } from "../../../practice/quiz/paper.ts";
import { qtiZip } from "../../../practice/quiz/qti.ts";
import {
  makeQuiz,
  MAX_VERSIONS,
  type Quiz,
  type QuizSettings,
  totalMarks,
} from "../../../practice/quiz/quiz.ts";
import { topicOf, topicsIn } from "../../../practice/topics/mod.ts";
import type { Topic } from "../../../practice/topics/topic.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { navigate } from "../../shell/route.ts";
import { LanguagePicker } from "./language_picker.tsx";
import { linkToTest, MAX_QUESTIONS, settingsIn } from "./test_address.ts";

/** Short enough to copy from a printed key. */
const SEEDS = 1_000_000;

type Change = (change: Partial<QuizSettings>) => void;

/** Where a teacher puts a test together, prints it or exports it. */
export function TestMaker({ query }: { query: URLSearchParams }): JSX.Element {
  const [firstSeed] = useState(freshSeed);
  const settings = settingsIn(query, firstSeed);
  const quiz = useMemo(() => settings.topics.length > 0 ? makeQuiz(settings) : undefined, [
    linkToTest(settings),
  ]);
  const change: Change = (changed) =>
    navigate(linkToTest({ ...settings, swaps: undefined, ...changed }), { replace: true });
  useEffect(() => {
    if (!query.has("seed")) change({});
  }, [query]);
  return (
    <div class="page test-maker">
      <style>{PAPER_STYLE}</style>
      <h1>Make a test</h1>
      <Choices {...{ settings, change }} />
      {quiz ? <Preview {...{ quiz, change }} /> : <p class="warning">Choose at least one topic.</p>}
    </div>
  );
}

function Choices({ settings, change }: { settings: QuizSettings; change: Change }): JSX.Element {
  const { topics, language, count, versions, swaps } = settings;
  const offered = topicsIn(language);
  const toggle = (topic: Topic): void =>
    change({ topics: offered.filter((it) => topics.includes(it) !== (it === topic)) });
  const hasAll = topics.length === offered.length;
  return (
    <div class="card stack">
      <div class="row" role="group" aria-label="Topics">
        {offered.map((topic) => (
          <label key={topic.id} class="option">
            <input
              type="checkbox"
              checked={topics.includes(topic)}
              onChange={() => toggle(topic)}
            />
            {topic.title}
          </label>
        ))}
        <button
          type="button"
          class="quiet"
          onClick={() => change({ topics: hasAll ? [] : offered })}
        >
          {hasAll ? "Choose none" : "Choose all"}
        </button>
      </div>
      <div class="row">
        <LanguagePicker
          value={language}
          onChange={(next) =>
            change({
              language: next,
              topics: topicsIn(next).filter((it) => hasAll || topics.includes(it)),
            })}
        />
        <label class="row">
          Questions
          <input
            type="number"
            min={1}
            max={MAX_QUESTIONS}
            value={count}
            onChange={(event) => change({ count: event.currentTarget.valueAsNumber, swaps })}
          />
        </label>
        <label class="row">
          Versions
          <input
            type="number"
            min={1}
            max={MAX_VERSIONS}
            value={versions}
            onChange={(event) => change({ versions: event.currentTarget.valueAsNumber, swaps })}
          />
        </label>
        <button type="button" onClick={() => change({ seed: freshSeed() })}>
          <Icon name="dice" />New questions
        </button>
      </div>
    </div>
  );
}

function Preview({ quiz, change }: { quiz: Quiz; change: Change }): JSX.Element {
  const { places, settings: { swaps = [], versions, seed } } = quiz;
  // Each press makes a new object, so that printing the same part again runs the effect again.
  const [printing, setPrinting] = useState<{ isKey: boolean }>();
  useEffect(() => printing && print(), [printing]);
  const swap = (place: number): void =>
    change({ swaps: places.map((_, at) => (swaps[at] ?? 0) + Number(at === place)) });
  return (
    <>
      <div class="row">
        <button type="button" class="primary" onClick={() => setPrinting({ isKey: false })}>
          <Icon name="print" />Print the test
        </button>
        <button type="button" onClick={() => setPrinting({ isKey: true })}>
          <Icon name="print" />Print the key
        </button>
        <button
          type="button"
          onClick={() => download(`quiz-${seed}-moodle.xml`, moodleXml(quiz), "application/xml")}
        >
          <Icon name="download" />Moodle XML
        </button>
        <button
          type="button"
          onClick={() => download(`quiz-${seed}-qti.zip`, qtiZip(quiz), "application/zip")}
        >
          <Icon name="download" />QTI for Canvas
        </button>
        <p class="faint" role="status">
          {totalMarks(quiz)}{" "}
          marks.{versions > 1 && " This is version A. The others ask about the same ideas."}
        </p>
      </div>
      {places.map(([question], at) => (
        <section key={at} class="card paper">
          <div class="row">
            <span class="grow faint">{topicOf(question.target).title}, level {question.level}</span>
            <button type="button" aria-label={`Swap question ${at + 1}`} onClick={() => swap(at)}>
              <Icon name="restart" />Swap
            </button>
          </div>
          <Markup html={questionHtml(question, at)} />
        </section>
      ))}
      <div class="test-printout">
        <Markup html={printing?.isKey ? keysHtml(quiz) : testsHtml(quiz)} />
      </div>
    </>
  );
}

/** The very HTML that `heirloom quiz` writes, in which all text is escaped. */
function Markup({ html }: { html: string }): JSX.Element {
  // deno-lint-ignore react-no-danger
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
