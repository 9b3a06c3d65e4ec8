import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PracticeSubject } from "../../../live/protocol/poll.ts";
import { questionOn } from "../../../live/votes/practice_ballot.ts";
import type { Language } from "../../../practice/model/program.ts";
import { type Level, LEVELS } from "../../../practice/topics/author.ts";
import { askableIn, topicsIn } from "../../../practice/topics/mod.ts";
import type { Topic } from "../../../practice/topics/topic.ts";
import { practiceSlot } from "../../progress/practice_progress.ts";
import { Icon } from "../../shell/icon.tsx";
import { presentAt } from "../lessons/presenting.ts";
import { AnswerInput } from "../practice/answer_input.tsx";
import { LanguagePicker } from "../practice/language_picker.tsx";
import { QuestionFrame } from "../practice/question_frame.tsx";
import { linkToQuestion } from "./question_address.ts";

const TRIES_FOR_OPTIONS = 8;

/** The teacher chooses a question. It may be on the projector, so it names no answer and no belief. */
export function QuestionPicker(): JSX.Element {
  const [language, setLanguage] = useState(practiceSlot.value.language);
  const [topicId, setTopicId] = useState<string>();
  const [level, setLevel] = useState<Level>(LEVELS[0]);
  const [draws, setDraws] = useState(0);
  const topics = topicsIn(language);
  const topic = topics.find(({ id }) => id === topicId) ?? topics[0];
  const subject = useMemo(() => drawSubject(topic, level, language, draws), [
    topic,
    level,
    language,
    draws,
  ]);
  const question = useMemo(() => questionOn(subject)!, [subject]);
  return (
    <div class="page practice">
      <header class="row">
        <h1 class="grow">Ask the class</h1>
        <select
          aria-label="Topic"
          value={topic.id}
          onChange={({ currentTarget }) => setTopicId(currentTarget.value)}
        >
          {topics.map(({ id, title }) => <option key={id} value={id}>{title}</option>)}
        </select>
        <select
          aria-label="Level"
          value={level}
          onChange={({ currentTarget }) => setLevel(Number(currentTarget.value) as Level)}
        >
          {LEVELS.map((it) => <option key={it} value={it}>Level {it}</option>)}
        </select>
        <LanguagePicker value={language} onChange={setLanguage} />
        <button type="button" onClick={() => setDraws(draws + 1)}>
          <Icon name="dice" />Another
        </button>
        <button type="button" class="primary" onClick={() => presentAt(linkToQuestion(subject))}>
          <Icon name="present" />Ask this one
        </button>
      </header>
      <QuestionFrame key={subject.seed} question={question}>
        <div inert>
          <AnswerInput question={question} onChange={() => {}} hasLetters />
        </div>
      </QuestionFrame>
    </div>
  );
}

/** The topic's ideas take turns. A question with options is preferred, because its bars say more. */
function drawSubject(
  topic: Topic,
  level: Level,
  language: Language,
  turn: number,
): PracticeSubject {
  const ideas = askableIn(language, topic.misconceptions);
  const misconception = ideas[turn % ideas.length].id;
  const subjects = [...crypto.getRandomValues(new Uint32Array(TRIES_FOR_OPTIONS))]
    .map((seed): PracticeSubject => ({ type: "practice", misconception, level, language, seed }));
  return subjects.find((it) => questionOn(it)!.options) ?? subjects[0];
}
