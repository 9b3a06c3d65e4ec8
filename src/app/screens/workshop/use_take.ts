import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import { type Code, haveSameFiles, workshopCode } from "../../../compiler/code.ts";
import type { Draft } from "./draft.ts";
import { adviser } from "../../code/page_adviser.ts";

/** The code that a scene has in it, and whether the learner asked for it to play. */
export interface Take {
  readonly source?: Code;
  readonly compiled?: Compiled;
  readonly plays?: boolean;
  /** The first take is still being compiled. */
  readonly isComing?: boolean;
}

export type Play = (source: Code, compiled: Compiled | undefined) => void;

interface TakeOptions {
  /** Nothing goes into the scene unasked, as befits a stranger's code. */
  readonly waitsForRun?: boolean;
  /** The scene has the draft's first code already, so that needs no compiling. */
  readonly isStarterShown?: boolean;
}

/**
 * The latest take. The draft goes into the scene as the page opens, and whenever it is back to its
 * first code. Other changes wait for Run, and the editor says so.
 */
export function useTake(draft: Draft | undefined, options: TakeOptions = {}): [Take, Play] {
  const opening: Take = {
    source: draft && options.isStarterShown ? workshopCode(draft.starter) : undefined,
  };
  const hasDraft = ({ source }: Take): boolean =>
    source !== undefined && draft !== undefined && haveSameFiles(source, draft.source);
  const needsCompiling = draft !== undefined && !options.waitsForRun &&
    !hasDraft(opening);
  const [take, setTake] = useState<Take>({ ...opening, isComing: needsCompiling });
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    const isDue = isFirst.current || !draft?.isTouched;
    isFirst.current = false;
    if (!isDue || options.waitsForRun || draft === undefined || hasDraft(take)) {
      return;
    }
    if (!needsCompiling) return setTake(opening);
    const { source } = draft;
    const show = (compiled?: Compiled): void =>
      setTake((now) =>
        now !== take ? now : compiled ? { source, compiled } : { ...now, isComing: false }
      );
    // The editor asks the same compiler, and reports what is wrong with it.
    adviser.ask("compile", source).then(({ compiled }) => show(compiled), () => show());
  }, [draft?.isTouched]);
  const play: Play = (source, compiled) => {
    // Code that does not compile starts the old scene again, so that no old error stays over it.
    if (compiled === undefined) {
      setTake((now) => ({ ...now, compiled: now.compiled && { ...now.compiled }, plays: false }));
    } else setTake({ source, compiled, plays: true });
  };
  return [take, play];
}
