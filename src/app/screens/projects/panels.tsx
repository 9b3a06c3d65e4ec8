import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Compiled } from "../../../compiler/advice/diagnostic.ts";
import { type Code, haveSameFiles, isTestFile } from "../../../compiler/code.ts";
import { ProjectRun } from "../../editor/panels/project_run.tsx";
import { TestsPanel } from "../../editor/panels/tests_panel.tsx";
import { TakesKeys } from "../../shell/use_keys.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import type { Buffers } from "../../editor/buffers.ts";
import { PublishDialog } from "./publish_dialog.tsx";
import type { OpenProject } from "./store/open_project.ts";

/** The code that was last run, and whether the learner asked for it to play. */
export interface ProjectTake {
  readonly code: Code;
  readonly compiled: Compiled;
  readonly plays: boolean;
}

type PanelName = "Scene" | "Tests" | "Bench" | "Diagram" | "Layout" | "Pictures";

interface PanelsProps {
  readonly project: OpenProject;
  readonly buffers: Buffers;
  /** Undefined while the first is being compiled. */
  readonly take: ProjectTake | "has errors" | undefined;
  readonly isFolded: boolean;
  /** Takes the place of the project's own scene. */
  readonly scene?: (take: ProjectTake | undefined) => JSX.Element;
}

/** What comes of a project's code: its scene, tests, bench, diagram, layout or pictures. */
export function Panels({ project, buffers, take, isFolded, scene }: PanelsProps): JSX.Element {
  const [chosen, setShown] = useState<PanelName>("Scene");
  const [isPublishing, setIsPublishing] = useState(false);
  const offered = panelsFor(project, chosen);
  const shown = isFolded ? undefined : chosen;
  const side = useRef<HTMLDivElement>(null);
  const ready = typeof take === "object" ? take : undefined;
  const wantsDiagram = shown === "Diagram";
  const diagram = useLoaded(
    () => wantsDiagram ? import("./diagram/diagram_panel.tsx") : undefined,
    wantsDiagram,
  );
  const wantsBench = shown === "Bench";
  const bench = useLoaded(
    () => wantsBench ? import("./bench/bench_panel.tsx") : undefined,
    wantsBench,
  );
  const wantsLayout = shown === "Layout";
  const layout = useLoaded(
    () => wantsLayout ? import("./layout/layout_panel.tsx") : undefined,
    wantsLayout,
  );
  const wantsPictures = shown === "Pictures";
  const gallery = useLoaded(
    () => wantsPictures ? import("./pictures/pictures_panel.tsx") : undefined,
    wantsPictures,
  );
  // New pictures start the run again, so the scene takes them only when it is in sight.
  const pictures = useRef(project.pictures);
  if (shown === "Scene") pictures.current = project.pictures;
  useLayoutEffect(() => {
    if (!ready?.plays || project.isReadOnly) return;
    if (chosen !== "Tests" && chosen !== "Bench") setShown("Scene");
    // On a phone the panels are below the code.
    side.current!.scrollIntoView({ block: "nearest" });
  }, [ready]);
  const onOpenLine = (file: string, line: number): void => {
    if (project.textAt(file) !== undefined) buffers.pointAtLine(file, line);
  };
  const waiting = (
    <p class="faint project-waiting">
      {take === "has errors"
        ? "The code has errors, so nothing has run. Fix the errors below the code, and press Run."
        : "Getting ready…"}
    </p>
  );
  return (
    <div class="project-side" ref={side}>
      <div class="row" role="group" aria-label="What to show">
        {offered.map((name) => (
          <button
            key={name}
            type="button"
            class="quiet"
            aria-pressed={name === shown}
            onClick={() => setShown(name)}
          >
            {name}
          </button>
        ))}
        {offered.includes("Pictures") && (
          <button
            type="button"
            class="project-publish"
            onClick={() => setIsPublishing(true)}
          >
            Publish
          </button>
        )}
      </div>
      {isPublishing && <PublishDialog project={project} onClose={() => setIsPublishing(false)} />}
      {/* The scene stays, out of sight, so that a look at the diagram does not lose the run. */}
      <div class="project-panel" hidden={shown !== "Scene"}>
        <TakesKeys.Provider value={shown === "Scene"}>
          {scene
            ? scene(ready)
            : ready
            ? <ProjectRun {...ready} pictures={pictures.current} onOpenLine={onOpenLine} />
            : waiting}
        </TakesKeys.Provider>
      </div>
      {shown === "Tests" && (
        <div class="project-panel">
          {ready
            ? (
              <TestsPanel
                code={ready.code}
                compiled={ready.compiled}
                isStale={!haveSameFiles(ready.code, project.source)}
                onOpenLine={onOpenLine}
              />
            )
            : waiting}
        </div>
      )}
      {bench && (
        <div class="project-panel">
          <bench.BenchPanel {...{ project, buffers, onOpenLine }} />
        </div>
      )}
      {layout && (
        <div class="project-panel">
          <layout.LayoutPanel project={project} />
        </div>
      )}
      {gallery && (
        <div class="project-panel">
          <gallery.PicturesPanel project={project} />
        </div>
      )}
      {diagram && (
        <div class="project-panel">
          <diagram.DiagramPanel {...{ project, buffers }} />
        </div>
      )}
    </div>
  );
}

/** The tabs that have something to show. This runs on every key, so it does not ask the compiler. */
function panelsFor({ source: { files }, pictures }: OpenProject, chosen: PanelName): PanelName[] {
  const usingOurs = Object.values(files).filter((text) => /["']heirloom["']/.test(text));
  const applies: Record<PanelName, boolean> = {
    Scene: true,
    Tests: Object.keys(files).some(isTestFile),
    Bench: true,
    Diagram: true,
    Layout: usingOurs.some((text) => /\b(Scrolling)?Game\b/.test(text)),
    Pictures: usingOurs.length > 0 || Object.keys(pictures).length > 0,
  };
  return (Object.keys(applies) as PanelName[]).filter((name) => applies[name] || name === chosen);
}
