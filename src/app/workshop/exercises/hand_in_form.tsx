import { EXERCISES } from "built:exercises";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { handInFileName, MAX_NAME_CHARACTERS, writeHandIn } from "../../../formats/hand_in.ts";
import { CodeView } from "../../code/code_view.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { standingOf, studentSlot } from "./standing.ts";
import { StandingTag } from "./standing_tag.tsx";

/** Makes the file for the teacher, and shows exactly what is in it. */
export function HandInForm(): JSX.Element {
  const [isLooking, setIsLooking] = useState(false);
  const begun = EXERCISES.flatMap((exercise) => {
    const standing = standingOf(exercise);
    return standing ? [{ exercise, ...standing }] : [];
  });
  const solved = begun.filter(({ isSolved }) => isSolved).length;
  const handIn = (event: SubmitEvent): void => {
    event.preventDefault();
    const student = studentSlot.value.trim();
    const work = Object.fromEntries(begun.map(({ exercise, source }) => [exercise.id, source]));
    download(handInFileName(student), writeHandIn(student, work), "application/json");
  };
  return (
    <form class="card row hand-in" onSubmit={handIn}>
      <div class="grow">
        <h2>Hand in</h2>
        <p class="faint">
          One file for your teacher: {solved} solved, {begun.length - solved}{" "}
          begun. A solved exercise hands in the code that passed.
        </p>
      </div>
      <button type="button" disabled={begun.length === 0} onClick={() => setIsLooking(true)}>
        See what is in it
      </button>
      <label class="row">
        Your name
        <input
          name="name"
          required
          pattern=".*[\p{L}\p{N}].*"
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="name"
          value={studentSlot.value}
          onInput={(event) => studentSlot.set(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary" disabled={begun.length === 0}>
        <Icon name="download" />Download my hand-in
      </button>
      {isLooking && (
        <Dialog title="What you will hand in" onClose={() => setIsLooking(false)}>
          {begun.map(({ exercise, source }) => (
            <section key={exercise.id} class="stack hand-in-part" data-exercise={exercise.id}>
              <h3 class="row">
                {exercise.title} <StandingTag exercise={exercise} />
              </h3>
              <CodeView code={source} label={`Your code for ${exercise.title}`} />
            </section>
          ))}
        </Dialog>
      )}
    </form>
  );
}
