import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_CHARACTERS } from "../../../formats/hand_in.ts";
import type { StudentLink } from "../../../live/links/student_link.ts";
import { tagOf } from "../../../live/protocol/codes.ts";
import { isSameName } from "../../../live/protocol/fields.ts";
import { linkTo } from "../../shell/route.ts";
import { studentSlot } from "../workshop/exercises/standing.ts";

/** The way in to a class, and what a student gives away by joining. */
export function StudentPage({ link, code }: { link: StudentLink; code: string }): JSX.Element {
  const { view, seat } = link;
  return (
    <div class="page class-page">
      {view
        ? (
          <section class="card stack">
            <h1>You are in the class</h1>
            <p>
              You have joined as{" "}
              <b>{seat!.name}</b>. If somebody else has the same name, your teacher knows you by the
              tag{" "}
              <code>{tagOf(view.student)}</code>. When your teacher presents a lesson, this screen
              goes along.
            </p>
            <button type="button" onClick={() => link.leave()}>Leave the class</button>
          </section>
        )
        : <JoinForm key={code} {...{ link, code }} />}
      <section class="card stack">
        <h2>What your teacher sees</h2>
        <ul>
          <li>Your name, and which screen or step of Heirloom you are on.</li>
          <li>
            In an exercise or assignment: which checks fail, how many hints you have used, and how
            long you have been stuck.
          </li>
          <li>Your votes, and whether you have asked for help.</li>
          <li>
            Your code, but only when you press <b>Send my code</b> or{" "}
            <b>Hand in</b>. A hand-in also has your predictions and your practice results.
          </li>
        </ul>
        <p>The projector shows no names, and other students are told nothing about you.</p>
      </section>
    </div>
  );
}

function JoinForm({ link, code }: { link: StudentLink; code: string }): JSX.Element {
  // The last name is not offered, because somebody else may be sitting here now.
  const [name, setName] = useState(link.wantsToConnect ? link.seat!.name : "");
  const [typedCode, setCode] = useState(code);
  const [problem, setProblem] = useState<string>();
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      link.join(name, typedCode);
      setProblem(undefined);
      if (studentSlot.value === "") studentSlot.set(link.seat!.name);
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const refusal = problem ?? link.refusal;
  return (
    <form class="card stack" onSubmit={join}>
      <h1>Join the class</h1>
      <label class="stack">
        Your name
        <input
          required
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="name"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <OwnerCaution name={name} />
      <label class="stack">
        The code on the projector
        <input
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typedCode}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">Join</button>
      <div role="status">
        {refusal
          ? <p class="warning">{refusal}</p>
          : link.wantsToConnect && <p>Waiting for your teacher's page…</p>}
      </div>
    </form>
  );
}

/** A hand-in sends whatever work is in this browser, whoever did it. */
function OwnerCaution({ name }: { name: string }): JSX.Element | null {
  const [owner, typed] = [studentSlot.value.trim(), name.trim()];
  if (owner === "" || isSameName(owner.slice(0, typed.length), typed)) return null;
  return (
    <p class="caution">
      The work in this browser is under the name{" "}
      <b>
        <bdi>{owner}</bdi>
      </b>. If that is not you, save it and clear it in <a href={linkTo("work")}>My work</a>{" "}
      first. Otherwise you would hand in their work as yours.
    </p>
  );
}
