import { useEffect, useState } from "preact/hooks";
import type { Compiled } from "../../compiler/advice/remark.ts";
import { adviser } from "./editor/page_adviser.ts";

/** The code that a scene has in it, and whether the learner asked for it to play. */
export interface Take {
  readonly compiled?: Compiled;
  readonly plays: boolean;
}

/**
 * The latest take. `ourCode` is shown at once, standing still. A learner's own code waits for Run,
 * so that a reload never repeats a mistake.
 */
export function useTake(ourCode: string | undefined): [Take, (compiled?: Compiled) => void] {
  const [take, setTake] = useState<Take>({ plays: false });
  useEffect(() => {
    if (ourCode === undefined) return;
    adviser.ask("compile", ourCode).then(
      ({ compiled }) => setTake((now) => now.plays || !compiled ? now : { compiled, plays: false }),
      // The editor asks the same compiler, and reports what is wrong with it.
      () => {},
    );
  }, []);
  return [take, (compiled) => compiled && setTake({ compiled, plays: true })];
}
