import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { StudentLink } from "../../../live/links/student_link.ts";
import { pollIdOf, type PracticeSubject } from "../../../live/protocol/poll.ts";
import { answerKeyOf, PracticeBallot, questionOn } from "../../../live/votes/practice_ballot.ts";
import type { Question } from "../../../practice/question.ts";
import { lastVoteIn } from "../../live/student/class_vote.ts";
import { VoteForm } from "../../live/student/vote_form.tsx";
import { PollPanel } from "../../live/teacher/poll_panel.tsx";
import { useLeading } from "../../live/teacher/use_leading.ts";
import { live } from "../../live/session.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { Problem } from "../../shell/problem.tsx";
import { linkTo, navigate } from "../../shell/route.ts";
import { useKeys } from "../../shell/use_keys.ts";
import { BlankScreen } from "../lessons/blank_screen.tsx";
import { useNotesWindow } from "../lessons/notes_link.ts";
import { clickerKeys, presentAt, presenterKeys, usePresenting } from "../lessons/presenting.ts";
import { useFitting } from "../lessons/use_fitting.ts";
import { AnswerInput } from "../practice/answer_input.tsx";
import { Feedback } from "../practice/feedback.tsx";
import { QuestionFrame } from "../practice/question_frame.tsx";
import { QUESTION_PATH } from "./question_address.ts";

const PLACE = { path: QUESTION_PATH, title: "a practice question" };

/** A practice question on the projector. The clicker takes it through both votes. */
export function AskedQuestion({ subject }: { subject: PracticeSubject }): JSX.Element {
  const question = useMemo(() => questionOn(subject), [pollIdOf(subject)]);
  if (question) return <Projected key={pollIdOf(subject)} {...{ subject, question }} />;
  return (
    <Problem title="There is no such question" back={QUESTION_PATH}>
      No practice question is about “{subject.misconception}” in that language.
    </Problem>
  );
}

function Projected(
  { subject, question }: { subject: PracticeSubject; question: Question },
): JSX.Element {
  const presenter = usePresenting();
  const answerKey = answerKeyOf(question);
  const ballot = new PracticeBallot(answerKey, question.options);
  const polling = useLeading(true, PLACE, { subject, ballot, answerKey })!;
  const lesson = live.teacher?.record.find("lead")?.lead?.lesson;
  const returnToLesson = (): void =>
    lesson && presentAt(linkTo(`lessons/${lesson.slug}/${lesson.number}`));
  const back = (): void => presenter.isBlank ? presenter.toggleBlank() : polling.goBack();
  const next = (): void => {
    if (presenter.isBlank) presenter.toggleBlank();
    else if (polling.isRevealed) returnToLesson();
    else polling.advance();
  };
  const openNotes = useNotesWindow({
    slug: lesson?.slug ?? "",
    number: lesson?.number ?? 1,
    isRevealed: polling.isRevealed,
    isPresented: presenter.isOn,
    isBlank: presenter.isBlank,
    practiceAnswer: question.answer,
  }, { next, back, blank: presenter.toggleBlank });
  useKeys({ ...clickerKeys(next, back), ...presenterKeys(presenter) });
  const element = useRef<HTMLDivElement>(null);
  useFitting(element, presenter.isOn, question);
  return (
    <>
      <div class="page practice asked-question" ref={element} inert={presenter.isBlank}>
        <QuestionFrame question={question}>
          <div
            inert={question.options === undefined}
            hidden={polling.isRevealed && !question.options}
          >
            {(question.options || question.pieces) && (
              <AnswerInput question={question} onChange={() => {}} hasLetters />
            )}
          </div>
          <PollPanel polling={polling} />
          {polling.isRevealed && <Feedback question={question} />}
        </QuestionFrame>
        <nav class="row" aria-label="Go on">
          <button type="button" onClick={() => navigate(linkTo(QUESTION_PATH))}>
            Ask another question
          </button>
          {lesson && (
            <IconButton
              icon="text"
              label="Teacher's notes, in a second window"
              onClick={openNotes}
            />
          )}
          {lesson && (
            <button
              type="button"
              onClick={returnToLesson}
            >
              Back to the lesson
            </button>
          )}
        </nav>
      </div>
      <BlankScreen presenter={presenter} />
    </>
  );
}

/** The same question on a student's screen. */
export function VotedQuestion({ link: { view } }: { link: StudentLink }): JSX.Element {
  const poll = view?.polls.find(({ id }) => id === view.lead?.poll);
  const question = useMemo(
    () => poll?.subject.type === "practice" ? questionOn(poll.subject) : undefined,
    [poll?.id],
  );
  if (!poll || !question) {
    return (
      <Problem title="No question is open" back="class">
        Your teacher is not asking a practice question now.
      </Problem>
    );
  }
  return (
    <div class="page practice">
      <QuestionFrame key={poll.id} question={question}>
        {poll.stage === "revealed"
          ? <Feedback question={question} given={lastVoteIn(poll)} />
          : (
            <VoteForm
              poll={poll}
              ballot={new PracticeBallot(answerKeyOf(question), question.options)}
              input={(onChange) => <AnswerInput {...{ question, onChange }} hasLetters />}
            />
          )}
      </QuestionFrame>
    </div>
  );
}
