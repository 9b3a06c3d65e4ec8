import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { worldFromText, writeWorld } from "../../../formats/world_file.ts";
import { Icon } from "../../shell/icon.tsx";
import { navigate, type ScreenProps } from "../../shell/route.ts";
import { useKeys } from "../../shell/use_keys.ts";
import { EditButton } from "./edit_button.tsx";
import { EditorView } from "./editor/editor_view.tsx";
import { Library } from "./library.tsx";
import { lifeLink, puzzleLink } from "./links.ts";
import { type Puzzle, PUZZLES } from "./puzzles.ts";
import { RunView } from "./run_view.tsx";
import { designs } from "./collection.ts";
import { judge } from "./verdict.ts";

/** A puzzle: one design, judged on every input after each change. */
export function PuzzleScreen({ route, puzzle }: ScreenProps & { puzzle: Puzzle }): JSX.Element {
  const { id, trials } = puzzle;
  const editor = designs.editorFor(id, puzzle.palette);
  const design = editor.board.rows;
  const chosen = trials[Number(route.query.get("input"))] ?? trials[0];
  const isRunning = route.query.has("run") && editor.mistake === undefined;
  const show = (runs: boolean, input = trials.indexOf(chosen)): void =>
    navigate(lifeLink({ puzzle: id, input, run: runs ? 1 : undefined }));
  const rows = useMemo(() => [...chosen.given, ...design], [chosen, design]);
  const verdicts = useMemo(() => judge(puzzle, design), [puzzle, design]);
  const passed = verdicts.filter((verdict) => verdict.passed).length;
  const isSolved = passed === trials.length;
  const next = PUZZLES[PUZZLES.indexOf(puzzle) + 1];
  useKeys({ e: () => show(false) });
  const solution = designs.find(id)?.solution;
  useLayoutEffect(() => {
    // In the middle of a stroke the rows are not a design yet.
    const isWhole = design === editor.board.committed;
    if (isSolved && isWhole) designs.amend(id, { isSolved, solution: writeWorld(design) });
  }, [id, design, designs.find(id)?.file]);
  const side = (
    <>
      <Library current={puzzleLink(id)} />
      <section class="card stack">
        <h2>{puzzle.task}</h2>
        <div class="life-trials" role="group" aria-label="Inputs">
          {trials.map((trial, input) => (
            <button
              key={trial.label}
              type="button"
              aria-pressed={trial === chosen}
              data-passed={verdicts[input].passed}
              onClick={() => show(isRunning, input)}
            >
              <Icon name={verdicts[input].passed ? "check" : "close"} />
              {trial.label}
              <span class="faint">{verdicts[input].reason}</span>
            </button>
          ))}
        </div>
        <div class="row">
          {isRunning && <EditButton onClick={() => show(false)} />}
          <strong class={isSolved ? "life-solved grow" : "grow"} role="status">
            {isSolved ? "Solved!" : `${passed} of ${trials.length} inputs pass`}
          </strong>
          {isSolved && next && <a class="button" href={puzzleLink(next.id)}>Next puzzle</a>}
        </div>
        {!isSolved && solution !== undefined && (
          <button
            type="button"
            onClick={() => editor.replaceAll(worldFromText(solution))}
          >
            <Icon name="undo" />Back to my solution
          </button>
        )}
        <details key={id}>
          <summary>Hint</summary>
          {puzzle.hint}
        </details>
      </section>
    </>
  );
  return isRunning
    ? <RunView rows={rows} side={side} playsAtOnce />
    : <EditorView editor={editor} given={chosen.given} side={side} onRun={() => show(true)} />;
}
