import { useEffect, useMemo, useState } from "preact/hooks";
import type { Corrections } from "../../../marking/class/corrections.ts";
import { gatherClass, submissionsOf, warningOfStrays } from "../../../marking/class/gather.ts";
import type { Submission } from "../../../marking/class/submission.ts";
import { attemptedIn, type Mark, markAll, warningOfUnmarked } from "../../../marking/gradebook.ts";
import { type Resemblance, resemblancesAmong } from "../../../marking/resemblance.ts";
import type { Task } from "../../../marking/task.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { tieScoresTo } from "./grading.ts";
import { deliveriesIn, type MarkingPile } from "./marking_pile.ts";
import { markable } from "./page_tasks.ts";
import { verdictSlot } from "./verdicts.ts";

export interface MarkedClass {
  readonly submissions: readonly Submission[];
  readonly tasks: readonly Task[];
  readonly marks: readonly Mark[];
  readonly resemblances: readonly Resemblance[];
}

interface Marking {
  /** These are known before any of them is marked. */
  readonly submissions?: readonly Submission[];
  readonly strays?: string;
  readonly progress?: readonly [done: number, total: number];
  readonly marked?: MarkedClass;
  readonly problem?: string;
}

/** Reads the pile and marks it. `markAgain` tries once more whatever the checker could not finish. */
export function useMarking(
  pile: MarkingPile,
  corrections: Corrections,
): Marking & { markAgain(): void } {
  const [marking, setMarking] = useState<Marking>({});
  const [round, setRound] = useState(0);
  const named = markable.tasks.find(({ id }) => id === pile.exercise);
  const gathering = useMemo(
    () =>
      gatherClass(deliveriesIn(pile), {
        ids: markable.tasks.map(({ id }) => id),
        wantsProjects: named?.wantsProjects,
        starter: markable.exercises.find(({ id }) => id === pile.exercise)?.starter,
      }),
    [pile],
  );
  useEffect(() => {
    if (pile.drops.length === 0) return setMarking({});
    const stopper = new AbortController();
    const show = (next: Marking): void =>
      void (stopper.signal.aborted || setMarking((before) => ({ ...before, ...next })));
    show({ progress: [0, 1], marked: undefined, problem: undefined });
    gathering.then((gathered) => {
      const submissions = submissionsOf(gathered, corrections);
      show({ submissions, strays: warningOfStrays(gathered) });
      return mark(submissions, named, show, stopper.signal);
    }).catch((error) => show({ progress: undefined, problem: error.message }));
    return () => stopper.abort();
  }, [gathering, JSON.stringify(corrections), round]);
  return { ...marking, markAgain: () => setRound(round + 1) };
}

async function mark(
  submissions: readonly Submission[],
  named: Task | undefined,
  show: (marking: Marking) => void,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  tieScoresTo(submissions);
  const tasks = named ? [named] : attemptedIn(submissions, markable.tasks, true);
  const verdicts = new Map(Object.entries(verdictSlot.value));
  const onProgress = (done: number, total: number): void => show({ progress: [done, total] });
  const marks = await markAll(submissions, tasks, { onProgress, signal, verdicts });
  const ours = tasks.some(({ starter }) => starter)
    ? (await import("built:library").catch(recoverMissingPart)).LIBRARY
    : {};
  if (signal.aborted) return;
  verdictSlot.update(() => Object.fromEntries(verdicts));
  show({
    progress: undefined,
    marked: {
      submissions,
      tasks,
      marks,
      resemblances: resemblancesAmong(submissions, tasks, ours),
    },
    problem: named ? undefined : warningOfUnmarked(submissions, markable.tasks),
  });
}
