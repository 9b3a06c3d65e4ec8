import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import type { Code } from "../../../compiler/code.ts";
import type { RunSpec } from "../../../runs/run_spec.ts";
import "../../../scenes/gallery.ts";
import type { WorldName } from "../../../library/recipes.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import type { OpenLine } from "./failure_line.tsx";
import { titleOnShow } from "./on_show.ts";
import { playground } from "./playground.ts";
import { ProgramView } from "./program_view.tsx";
import { homelessAmong, type Showing, showingsOf } from "./showings.ts";
import { Testbed } from "./testbed.tsx";

interface ProjectRunProps {
  /** The code that `compiled` came from. */
  readonly code: Code | undefined;
  readonly compiled: Compiled | undefined;
  /** Whether a world plays by itself, as it does after Run. */
  readonly plays?: boolean;
  /** The world of a workshop, which stands there until some code has compiled. */
  readonly home?: WorldName;
  /** The addresses of the project's pictures, by name. A new object starts a new run. */
  readonly pictures?: RunSpec["pictures"];
  readonly onOpenLine?: OpenLine;
}

/** A learner's code at work: in its own world, in one of ours, or as a program. */
export function ProjectRun(
  { code, compiled, plays, home, pictures, onOpenLine }: ProjectRunProps,
): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const { showings, homeless } = useMemo((): { showings: Showing[]; homeless: string[] } => {
    if (!code || !compiled) {
      return {
        showings: home ? [{ title: home, spec: playground(home, [], TEXTBOOK) }] : [],
        homeless: [],
      };
    }
    const hierarchy = TEXTBOOK.with(compiled.program.index);
    return {
      showings: showingsOf(compiled, hierarchy, home).map(({ title, spec }) => ({
        title,
        spec: spec && { ...spec, pictures },
      })),
      homeless: homelessAmong(compiled, hierarchy),
    };
  }, [compiled, pictures]);
  const showing: Showing | undefined = showings.find(({ title }) => title === chosen) ??
    showings[0];
  useLayoutEffect(() => {
    titleOnShow.value = showing?.title;
    return () => void (titleOnShow.value = undefined);
  }, [showing?.title]);
  const chooser = showings.length > 1 && (
    <select
      aria-label="Show"
      value={showing.title}
      onChange={(event) => setChosen(event.currentTarget.value)}
    >
      {showings.map(({ title }) => <option key={title}>{title}</option>)}
    </select>
  );
  return (
    <div class="project-run">
      {homeless.length > 0 && (
        <p class="caution">
          {homeless.join(", ")} cannot join a scene: it belongs in none of our worlds. Extend{" "}
          <code>Creature</code>, or write a world of your own that extends <code>Game</code> or{" "}
          <code>GridWorld</code>.
        </p>
      )}
      {showing === undefined
        ? <p class="xray-empty">Press Run to see your code at work.</p>
        : showing.spec
        ? <Testbed spec={showing.spec} ticks={plays ? Infinity : 0}>{chooser}</Testbed>
        : (
          <ProgramView program={compiled!.program} wasAskedFor={plays} onOpenLine={onOpenLine}>
            {chooser}
          </ProgramView>
        )}
    </div>
  );
}
