import { EXERCISES } from "built:exercises";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attemptedIn, csvOf, type Mark, markAll } from "../../../marking/gradebook.ts";
import { MAX_SUBMISSIONS } from "../../../formats/hand_in.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { complain, notify } from "../../shell/notices.tsx";
import { WorkshopTabs } from "../tabs.tsx";
import { submissionsIn } from "./dropped_submissions.ts";
import { MarkTable } from "./mark_table.tsx";
import { type MarkingPile, markingSlot, withSubmissions } from "./marking_pile.ts";
import { marker } from "./page_marker.ts";

/** Tells Excel that a file is UTF-8, so that it gets the students' names right. */
const BYTE_ORDER_MARK = "\ufeff";

interface Marking {
  readonly progress?: readonly [done: number, total: number];
  readonly marks?: readonly Mark[];
  readonly problem?: string;
}

/** `heirloom mark` for a teacher with no terminal. */
export function MarkingPage(): JSX.Element {
  const pile = markingSlot.value;
  const { submissions } = pile;
  const { progress, marks, problem } = useMarking(pile);
  const clear = (): void => {
    markingSlot.replace({ submissions: [], exercise: pile.exercise }, "deleted");
    notify("Cleared. A copy is kept under My work.", {
      undo: () => markingSlot.takeIn(pile, "restored"),
    });
  };
  const take = (event: Event): Promise<void> =>
    submissionsIn(event, MAX_SUBMISSIONS - submissions.length)
      .then((read) => markingSlot.update((before) => withSubmissions(before, read)), complain);
  const takeChosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    void take(event).then(() => input.value = "");
  };
  const claim = (event: DragEvent): void => {
    event.preventDefault();
    if (event.type === "drop") void take(event);
  };
  return (
    <div class="marking" onDragOver={claim} onDrop={claim}>
      <div class="page">
        <WorkshopTabs current="marking" />
        <section class="card stack marking-drop">
          <h2>Drop your class's hand-ins here, or a folder of them</h2>
          <p class="faint">
            They are marked and kept in this browser, and go nowhere else. For plain{" "}
            <code>.ts</code> files, choose the exercise.
          </p>
          <div class="row">
            <label class="button">
              <Icon name="open" />Choose files
              <input class="unseen" type="file" multiple onChange={takeChosen} />
            </label>
            <label class="button">
              <Icon name="open" />Choose a folder
              <input
                class="unseen"
                type="file"
                {...{ webkitdirectory: true }}
                onChange={takeChosen}
              />
            </label>
            <select
              aria-label="Exercise"
              value={pile.exercise}
              onChange={({ currentTarget }) =>
                markingSlot.set({ submissions, exercise: currentTarget.value })}
            >
              <option value="">Every exercise handed in</option>
              {EXERCISES.map(({ id, title }) => <option key={id} value={id}>{id}: {title}</option>)}
            </select>
          </div>
        </section>
        <div class="row">
          <p class="grow" role="status">
            {marks && `${marks.filter(({ passed }) => passed).length} of ${marks.length} right.`}
            {progress && (
              <progress value={progress[0]} max={progress[1]} aria-label="Marked so far" />
            )}
          </p>
          {marks && (
            <button
              type="button"
              class="primary"
              onClick={() => download("marks.csv", BYTE_ORDER_MARK + csvOf(marks), "text/csv")}
            >
              <Icon name="download" />Download CSV
            </button>
          )}
          {submissions.length > 0 && (
            <button
              type="button"
              onClick={clear}
            >
              Clear
            </button>
          )}
        </div>
        {problem && <p class="warning" role="alert">{problem}</p>}
        {marks && <MarkTable marks={marks} />}
      </div>
    </div>
  );
}

/** The pile's marks. They are worked out, and saved, unless it has them from today's checks. */
function useMarking(pile: MarkingPile): Marking {
  const { submissions, exercise: id, marked } = pile;
  const [marking, setMarking] = useState<Marking>({});
  const editions = EXERCISES.map(({ edition }) => edition).join();
  const marks = marked?.editions === editions ? marked.marks : undefined;
  useEffect(() => {
    setMarking({});
    if (submissions.length === 0 || marks) return;
    const stopper = new AbortController();
    const show = (next: Marking): void => void (stopper.signal.aborted || setMarking(next));
    const mark = async (): Promise<void> => {
      const chosen = id
        ? EXERCISES.filter((it) => it.id === id)
        : attemptedIn(submissions, EXERCISES);
      show({ progress: [0, 1] });
      const onProgress = (done: number, total: number): void => show({ progress: [done, total] });
      const marks = await markAll(submissions, chosen, marker, onProgress, stopper.signal);
      if (!stopper.signal.aborted) markingSlot.set({ ...pile, marked: { editions, marks } });
    };
    mark().catch((error) => show({ problem: error.message }));
    return () => stopper.abort();
  }, [pile]);
  return marks ? { marks } : marking;
}
