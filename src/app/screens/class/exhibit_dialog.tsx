import { EXERCISES } from "built:exercises";
import { LESSONS } from "built:lessons";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import { type Code, WORKSHOP_FILE, workshopCode } from "../../../compiler/code.ts";
import { lessonCalled, type Scene } from "../../../course/lesson.ts";
import { WORLD_NAMES } from "../../../library/recipes.ts";
import type { SentCode } from "../../../live/protocol/fields.ts";
import { CodeView } from "../../code/code_view.tsx";
import { adviser } from "../../code/page_adviser.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { OpensOnXray } from "../../editor/panels/on_show.ts";
import { specWith } from "../../editor/panels/playground.ts";
import { ProjectRun } from "../../editor/panels/project_run.tsx";
import { Testbed } from "../../editor/panels/testbed.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { useLoaded } from "../../shell/use_loaded.ts";
import { exercisesOf } from "../lessons/stops.ts";

/** A student's code on the projector, with no name. Like any learner's code, it runs only in the sandbox. */
export function ExhibitDialog(
  { code: sent, onClose }: { code: SentCode; onClose: () => void },
): JSX.Element {
  const code = useMemo(
    () => sent.isProject ? { files: sent.files } : workshopCode(sent.files[WORKSHOP_FILE] ?? ""),
    [],
  );
  const result = useLoaded(() => adviser.ask("compile", code).catch((error: Error) => error), code);
  return (
    <Dialog title="Code from the class" onClose={onClose}>
      <div class="exhibit">
        <div class="stack">
          {Object.entries(code.files).map(([path, text]) => (
            <section key={path} class="stack">
              {sent.isProject && <h3>{path}</h3>}
              <CodeView code={text} label={path} numbered />
            </section>
          ))}
        </div>
        <div class="stack">
          {result === undefined
            ? <p>Starting the compiler…</p>
            : result instanceof Error
            ? <p class="warning">{result.message}</p>
            : result.compiled
            ? (
              <OpensOnXray.Provider value>
                <Running path={sent.path} code={code} compiled={result.compiled} />
              </OpensOnXray.Provider>
            )
            : result.diagnostics.filter(({ severity }) => severity === "error").map((
              { file, line, advice, message },
              at,
            ) => (
              <p key={at} class="warning">
                {sent.isProject ? `${file}, line` : "Line"} {line}:{" "}
                {advice ? <MarkedWords text={advice} /> : message}
              </p>
            ))}
        </div>
      </div>
    </Dialog>
  );
}

/** The code runs in the scene that the student had. */
function Running(
  { path, code, compiled }: { path: string; code: Code; compiled: Compiled },
): JSX.Element {
  const scene = sceneAt(path);
  const spec = useMemo(() => scene && specWith(scene.spec, compiled, TEXTBOOK), [compiled]);
  if (spec) return <Testbed spec={spec} ticks={0} speed={scene!.speed} isBare={!scene!.controls} />;
  const home = WORLD_NAMES.find((name) => path === `workshop/${name}`) ??
    (path === "workshop" ? "forest" : undefined);
  return <ProjectRun {...{ code, compiled, home }} />;
}

function sceneAt(path: string): Scene | undefined {
  const [screen, name, part = "1"] = path.split("/");
  if (screen === "workshop") {
    return EXERCISES.find(({ id }) => name === "exercises" && id === part)?.scene;
  }
  const lesson = screen === "lessons" ? lessonCalled(name, LESSONS) : undefined;
  return lesson && [...lesson.steps, ...exercisesOf(lesson.slug)][Number(part) - 1]?.scene;
}
