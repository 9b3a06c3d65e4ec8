import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { InputError } from "../../../core/input_error.ts";
import { NO_CORRECTIONS } from "../../../marking/class/corrections.ts";
import { isWanted } from "../../../marking/class/entries.ts";
import {
  CLASS_PREFIX,
  eraseClass,
  isRunning,
  restoreClass,
  storedClasses,
} from "../../live/teacher/stored_classes.ts";
import { filesIn } from "../projects/transfer.ts";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import { useDrop } from "../../shell/use_file_drop.ts";
import { store, untilStored } from "../../storage/browser_store.ts";
import { gradingSlot } from "./grading.ts";
import {
  type Drop,
  dropsOf,
  type MarkingPile,
  markingSlot,
  nameOf,
  withDrops,
  withoutDrops,
} from "./marking_pile.ts";
import { markable } from "./page_tasks.ts";
import { verdictSlot } from "./verdicts.ts";

const MOST_NAMED = 3;

/** Takes a class's work, and says what it is to be marked as. */
export function DropZone({ pile }: { pile: MarkingPile }): JSX.Element {
  const { drops, exercise } = pile;
  useDrop((event) => void take(event));
  const takeChosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    void take(event).then(() => input.value = "");
  };
  return (
    <section class={`card marking-drop ${drops.length === 0 ? "stack is-empty" : "row"}`}>
      {drops.length === 0
        ? (
          <>
            <h2>Drop your class's work here</h2>
            <p class="faint">
              Moodle's or Canvas's zip, hand-ins, projects, or a folder of them. They are marked and
              kept in this browser, and go nowhere else. For plain <code>.ts</code>{" "}
              files and projects, choose what they answer.
            </p>
          </>
        )
        : <DropList drops={drops} />}
      <div class="row">
        <label class="button">
          <Icon name="open" />Choose files
          <input class="unseen" type="file" multiple onChange={takeChosen} />
        </label>
        <label class="button">
          <Icon name="open" />Choose a folder
          <input class="unseen" type="file" {...{ webkitdirectory: true }} onChange={takeChosen} />
        </label>
        <select
          aria-label="Exercise"
          value={exercise}
          onChange={({ currentTarget: { value } }) =>
            markingSlot.update((before) => ({ ...before, exercise: value }))}
        >
          <option value="">Every exercise handed in</option>
          {markable.tasks.map(({ id, title }) => <option key={id} value={id}>{title} ({id})
          </option>)}
        </select>
        {drops.length > 0 && <button type="button" onClick={() => clear(pile)}>Clear</button>}
      </div>
    </section>
  );
}

function DropList({ drops }: { drops: readonly Drop[] }): JSX.Element {
  const list = (
    <ul class="row">
      {drops.map((drop) => (
        <li key={nameOf(drop)}>
          <b>{nameOf(drop)}</b>
          {drops.length > 1 && (
            <IconButton
              icon="close"
              label={`Remove ${nameOf(drop)}`}
              onClick={() => remove(drop)}
            />
          )}
        </li>
      ))}
    </ul>
  );
  return (
    <div class="grow drop-list">
      {drops.length > MOST_NAMED
        ? (
          <details>
            <summary>{drops.length} files and folders</summary>
            {list}
          </details>
        )
        : list}
    </div>
  );
}

async function take(event: Event): Promise<void> {
  try {
    const found = (await filesIn(event)).filter(({ path }) => isWanted(path.replace(/^[^/]*/, "")));
    if (found.length === 0) throw new InputError("There are no files in that.");
    const drops = await dropsOf(found, markingSlot.value);
    if (withDrops(markingSlot.value, drops) === markingSlot.value) notify("That is here already.");
    markingSlot.update((before) => withDrops(before, drops));
  } catch (error) {
    complain(error as Error);
  }
}

/** Its students' scores stay, so that a newer copy of a file can take its place. */
function remove(drop: Drop): void {
  markingSlot.update((pile) => withoutDrops(pile, [drop]));
  notify(`“${nameOf(drop)}” is removed.`, {
    undo: () => markingSlot.update((pile) => withDrops(pile, [drop])),
  });
}

/** The rubric and the weights stay for the next class. The scores must not. */
async function clear(pile: MarkingPile): Promise<void> {
  const grading = gradingSlot.value;
  const running = storedClasses().find(isRunning);
  const classes = storedClasses().filter((it) => it !== running);
  const names = [markingSlot, gradingSlot].map(({ format }) => format.name);
  const isOfEndedClass = (name: string): boolean =>
    name.startsWith(CLASS_PREFIX) && name !== CLASS_PREFIX + running?.identity.id;
  batch(() => {
    // The kept copies go too. Undo has the only copy, in this tab, for as long as it is offered.
    classes.forEach(eraseClass);
    store.erase((name) => name === verdictSlot.format.name || isOfEndedClass(name));
    store.eraseCopies((name) => names.includes(name));
    markingSlot.update(({ drops }) => withoutDrops({ drops, exercise: "" }, pile.drops));
  });
  // So far there are only deletions, which a browser takes even when its storage is full.
  await untilStored();
  batch(() => {
    markingSlot.update((before) => ({ ...before, exercise: pile.exercise }));
    gradingSlot.update((before) => ({ ...before, judgements: {}, corrections: NO_CORRECTIONS }));
  });
  await untilStored();
  const news = store.isUnsaved(gradingSlot.format.name)
    ? "The class's work is deleted, but the browser would not delete the scores and comments. Use Clear my work for those."
    : running
    ? "The class's work, scores and comments are deleted from this browser. The live class is still running, so its names and votes stay."
    : "The class's work, votes, scores and comments are deleted from this browser.";
  notify(news, {
    undo: () => {
      markingSlot.takeIn(pile, "restored");
      gradingSlot.takeIn(grading, "restored");
      classes.forEach(restoreClass);
    },
  });
}
