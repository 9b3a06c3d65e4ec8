import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { StudentLink } from "../../../live/links/student_link.ts";
import { openRoundAt } from "../../../live/protocol/poll.ts";
import { editableOnShow } from "../../editor/panels/on_show.ts";
import { complain, notify } from "../../shell/notices.tsx";
import { linkTo, useRoute } from "../../shell/route.ts";
import { live } from "../session.ts";
import { HandInButton, handInNews } from "./hand_in_button.tsx";

const CODE_SENT = "Your teacher has your code, and may show it to the class without your name.";

/** The strip under the top bar: where the teacher is, and what a student can do in class. */
export function StudentBar(): JSX.Element | null {
  const link = live.student!;
  const path = useRoute().parts.join("/");
  const handIn = handInNews(link);
  const isCodeSent = link.outcomeOf({ type: "sent code" })?.isPending === false;
  useEffect(() => void (handIn?.isSettled && notify(handIn.words)), [handIn?.words]);
  useEffect(() => void (isCodeSent && notify(CODE_SENT)), [isCodeSent]);
  const { view, seat } = link;
  if (view === undefined) {
    if (path === "class") return null;
    return (
      <section class="class-bar row" aria-label="Live class">
        <p class="grow" role="status">{link.refusal ?? "There is a live class here."}</p>
        <a class="button primary" href={linkTo("class")}>Join the class</a>
      </section>
    );
  }
  const { lead, polls } = view;
  const isAway = lead !== undefined && lead.path !== path;
  const poll = polls.find(({ id }) => id === lead?.poll);
  const round = poll && openRoundAt(poll.stage);
  const isVoteDue = round !== undefined && poll!.votes[round] === undefined;
  const isAsking = seat!.helpSince !== undefined;
  const trouble = troubleWith(link) ?? (handIn?.isSettled === false ? handIn.words : undefined);
  return (
    <section class="class-bar row" aria-label="Live class" data-connected={trouble === undefined}>
      <p class="grow">
        <a href={linkTo("class")} title="What your teacher sees">{seat!.name}</a>{" "}
        <span role="status">
          {trouble ?? (isAway
            ? `Your teacher is at ${lead.title}.`
            : lead
            ? "You are following your teacher."
            : "You are in the class.")}
        </span>
      </p>
      {isAway && (
        <a class="button primary" href={linkTo(lead.path)}>
          {isVoteDue ? "Go and vote" : "Go there"}
        </a>
      )}
      {editableOnShow.value && (
        <button
          type="button"
          title="Your teacher may show it, without your name"
          onClick={() => sendCode(link)}
        >
          Send my code
        </button>
      )}
      <button
        type="button"
        aria-pressed={isAsking}
        title={isAsking ? "Press this if you no longer need help" : undefined}
        onClick={() =>
          link.askForHelp(isAsking ? undefined : Date.now())}
      >
        {isAsking ? "Waiting for help" : "Ask for help"}
      </button>
      <HandInButton label="Hand in" />
    </section>
  );
}

function troubleWith(link: StudentLink): string | undefined {
  const waiting = handInNews(link)?.isSettled === false
    ? "Keep this page open, and your hand-in will be sent."
    : "You can go on working.";
  if (!link.isConnected) return link.refusal ?? `Connecting to the class… ${waiting}`;
  if (!link.view!.isTeacherConnected) return `Your teacher's page is closed. ${waiting}`;
}

function sendCode(link: StudentLink): void {
  const { files, hasGlobals } = editableOnShow.value!.source;
  try {
    link.sendCode({ files, isProject: !hasGlobals });
  } catch (error) {
    complain(error as Error);
  }
}
