import { useEffect, useState } from "preact/hooks";
import { gatherClass } from "../../../marking/class/gather.ts";
import type { Submission } from "../../../marking/class/submission.ts";
import { attemptedIn, type Mark, markAll, warningOfUnmarked } from "../../../marking/gradebook.ts";
import { deliveriesIn, type MarkingPile, markingSlot } from "./marking_pile.ts";
import { PAGE_TASKS, type PageTask } from "./page_tasks.ts";

export interface MarkedClass {
  readonly submissions: readonly Submission[];
  readonly tasks: readonly PageTask[];
  readonly marks: readonly Mark[];
}

interface Marking {
  readonly progress?: readonly [done: number, total: number];
  readonly marked?: MarkedClass;
  readonly problem?: string;
}

/** The pile's marks. They are worked out, and saved, unless it has them from today's checks. */
export function useMarking(pile: MarkingPile): Marking {
  const [marking, setMarking] = useState<Marking>({});
  useEffect(() => {
    setMarking({});
    if (pile.drops.length === 0) return;
    const stopper = new AbortController();
    const show = (next: Marking): void => void (stopper.signal.aborted || setMarking(next));
    mark(pile, show, stopper.signal).catch((error) => show({ problem: error.message }));
    return () => stopper.abort();
  }, [pile]);
  return marking;
}

async function mark(
  pile: MarkingPile,
  show: (marking: Marking) => void,
  signal: AbortSignal,
): Promise<void> {
  show({ progress: [0, 1] });
  const named = PAGE_TASKS.find(({ id }) => id === pile.exercise);
  const submissions = await gatherClass(deliveriesIn(pile), {
    ids: PAGE_TASKS.map(({ id }) => id),
    wantsProjects: named?.wantsProjects,
    joinsFolders: true,
  });
  const tasks = named ? [named] : attemptedIn(submissions, PAGE_TASKS, true);
  const editions = tasks.map(({ id, edition }) => `${id} ${edition}`).join();
  if (pile.marked?.editions === editions) {
    const problem = named ? undefined : warningOfUnmarked(submissions, PAGE_TASKS);
    return show({ marked: { submissions, tasks, marks: pile.marked.marks }, problem });
  }
  const marks = await markAll(submissions, tasks, (...progress) => show({ progress }), signal);
  if (!signal.aborted) markingSlot.set({ ...pile, marked: { editions, marks } });
}
