import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Compilation } from "../../../compiler/advice/diagnostic.ts";
import { type Code, WORKSHOP_FILE, workshopCode } from "../../../compiler/code.ts";
import { isCodePath, isTextPath } from "../../../formats/project/files.ts";
import { sourcesOf, textIn } from "../../../formats/project/texts.ts";
import { picturesOf } from "../../../formats/project/packed.ts";
import type { Answer } from "../../../marking/class/submission.ts";
import type { SourceIndex } from "../../../xray/source_index.ts";
import { DESIGN_FILE, readDesign } from "../../../xray/uml/design.ts";
import { DiagramView } from "../classes/diagram_view.tsx";
import { CodeView } from "../../code/code_view.tsx";
import { adviser } from "../../code/page_adviser.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { AnswerScene } from "./answer_scene.tsx";

const WHOLE_PROJECT = { isProject: true };
const NOT_COMPILED: Compilation = { diagnostics: [] };

/** A student's files, beside their scene, their diagram and the design that they kept. */
export function AnswerView({ answer, taskId }: { answer: Answer; taskId: string }): JSX.Element {
  const files = typeof answer === "string" ? { [WORKSHOP_FILE]: answer } : answer;
  const paths = Object.keys(files).filter((it) => isTextPath(it) && it !== DESIGN_FILE).sort();
  const [path, setPath] = useState(paths[0]);
  const [shown, setShown] = useState("Scene");
  const [code, pictures] = useMemo(
    (): [Code, Record<string, string>] => [
      typeof answer === "string" ? workshopCode(answer) : { files: sourcesOf(answer) },
      picturesOf(files),
    ],
    [answer],
  );
  const compilation = useLoaded(() => adviser.ask("compile", code).catch(() => NOT_COMPILED), code);
  const outline = useLoaded(() => adviser.ask("outline", code).catch(() => undefined), code);
  const hasDesign = Object.hasOwn(files, DESIGN_FILE);
  const hierarchy = useMemo(() => {
    const index = shown === "Diagram"
      ? outline
      : shown === "Their design" && designIn(textIn(files[DESIGN_FILE]));
    return index && TEXTBOOK.with(index);
  }, [shown, outline]);
  return (
    <>
      <section class="stack review-code" aria-label="Code">
        {paths.length > 1 && (
          <select
            aria-label="File"
            value={path}
            onChange={(event) => setPath(event.currentTarget.value)}
          >
            {paths.map((it) => <option key={it}>{it}</option>)}
          </select>
        )}
        {path && (
          <CodeView
            code={textIn(files[path])}
            label={path}
            language={isCodePath(path) ? "ts" : "text"}
            numbered
          />
        )}
      </section>
      <section class="stack review-run" aria-label="The result">
        <div class="row" role="group" aria-label="What to show">
          {["Scene", "Diagram", ...hasDesign ? ["Their design"] : []].map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === shown}
              onClick={() => setShown(name)}
            >
              {name}
            </button>
          ))}
        </div>
        {shown !== "Scene"
          ? hierarchy
            ? <DiagramView hierarchy={hierarchy} choice={WHOLE_PROJECT} />
            : <p class="faint">There is none that can be read.</p>
          : compilation?.compiled
          ? <AnswerScene {...{ taskId, code, pictures }} compiled={compilation.compiled} />
          : (
            <p class="faint">
              {compilation ? "It does not compile, so it has no scene." : "Getting ready…"}
            </p>
          )}
      </section>
    </>
  );
}

function designIn(text: string): SourceIndex | undefined {
  try {
    return readDesign(text);
  } catch {
    return undefined;
  }
}
