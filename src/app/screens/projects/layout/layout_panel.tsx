import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LAYOUTS_FILE } from "../../../../compiler/code.ts";
import { type Level, readLayouts, writeLayouts } from "../../../../compiler/layouts_file.ts";
import { backgroundUrl, pictureUrl } from "../../../../scenes/art.ts";
import { BACKGROUNDS } from "../../../../scenes/gallery.ts";
import { Icon } from "../../../shell/icon.tsx";
import { IconButton } from "../../../shell/icon_button.tsx";
import { MarkedWords } from "../../../shell/marked_words.tsx";
import { notify } from "../../../shell/notices.tsx";
import { useKeys } from "../../../shell/use_keys.ts";
import type { OpenProject } from "../store/open_project.ts";
import { Board } from "./board.tsx";
import { ERASER, type Tool } from "./stroke.ts";
import { type Survey, surveyOf } from "./survey.ts";

const SURVEY_DELAY_MILLISECONDS = 600;
const EMPTY_LEVEL: Level = { sprites: [] };

/** Lays out a game's levels by hand, and writes them to its `layouts.ts`. */
export function LayoutPanel({ project }: { project: OpenProject }): JSX.Element {
  const survey = useSurvey(project);
  const text = project.textAt(LAYOUTS_FILE);
  const say = (words: string): JSX.Element => (
    <p class="faint project-waiting">
      <MarkedWords text={words} />
    </p>
  );
  if (survey === undefined) return say("Getting ready…");
  if (survey instanceof Error) return say(survey.message);
  try {
    const levels = text === undefined ? [] : readLayouts(text);
    return <Levels {...{ project, survey }} levels={levels.length > 0 ? levels : [EMPTY_LEVEL]} />;
  } catch (error) {
    return say((error as Error).message);
  }
}

/** It is made again a moment after any code changes, except for the layout's own. */
function useSurvey(project: OpenProject): Survey | Error | undefined {
  const [survey, setSurvey] = useState<Survey | Error>();
  const { source } = project;
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const found = await surveyOf(project.source).catch((error: Error) => error);
      if (isCurrent) setSurvey(found);
    }, survey ? SURVEY_DELAY_MILLISECONDS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [
    JSON.stringify({ ...source.files, [LAYOUTS_FILE]: undefined }),
    survey instanceof Error && source,
  ]);
  return survey;
}

/** The text of the layouts file on either side of one change. */
interface Edit {
  readonly before: string;
  readonly after: string;
}

interface LevelsProps {
  readonly project: OpenProject;
  readonly survey: Survey;
  readonly levels: readonly Level[];
}

function Levels({ project, survey, levels }: LevelsProps): JSX.Element {
  const { gameName, status, kinds, lineages, paths, shapes } = survey;
  const [wanted, setWanted] = useState(0);
  const [tool, setTool] = useState<Tool>();
  const edits = useRef<Edit[]>([]);
  const number = Math.min(wanted, levels.length - 1);
  const level = levels[number];
  const wardrobe = { lineages, pictures: project.pictures };
  const change = (next: readonly Level[]): Edit | undefined => {
    if (JSON.stringify(next) === JSON.stringify(levels)) return undefined;
    const after = writeLayouts(next, (kind) => paths.get(kind));
    const edit = {
      before: project.textAt(LAYOUTS_FILE) ?? writeLayouts(levels, () => undefined),
      after,
    };
    edits.current.push(edit);
    project.writeAt(LAYOUTS_FILE, after);
    return edit;
  };
  const takeBack = (edit: Edit): void => {
    // Typing, a rename or another tab may have changed the file, and that work must stay.
    if (project.textAt(LAYOUTS_FILE) !== edit.after) {
      return notify(
        `${LAYOUTS_FILE} has changed since, so nothing was undone. See Earlier versions.`,
      );
    }
    edits.current = edits.current.filter((other) => other !== edit);
    project.writeAt(LAYOUTS_FILE, edit.before);
  };
  const undo = (): void => edits.current.slice(-1).forEach(takeBack);
  useKeys({ "mod+z": undo });
  const addLevel = (): void => {
    change([...levels, EMPTY_LEVEL]);
    setWanted(levels.length);
  };
  const deleteLevel = (): void => {
    const edit = change(levels.toSpliced(number, 1))!;
    notify(`Level ${number + 1} is deleted.`, { undo: () => takeBack(edit) });
  };
  const background = levels.slice(0, number + 1)
    .reduce((before, level) => level.background ?? before, status.background);
  const ownBackgrounds = Object.keys(wardrobe.pictures).filter((name) => /^\p{Ll}/u.test(name));
  const toolButton = (it: Tool, name: string, face: JSX.Element): JSX.Element => (
    <button
      key={name}
      type="button"
      aria-pressed={tool === it}
      onClick={() => setTool(it)}
    >
      {face}
      {name}
    </button>
  );
  const usesLayouts = Object.entries(project.source.files)
    .some(([path, text]) => path !== LAYOUTS_FILE && /\bLAYOUTS\b/.test(text));
  return (
    <div class="layout-panel">
      <fieldset class="row" disabled={project.isReadOnly} aria-label="Tools">
        {toolButton(undefined, "Move", <Icon name="pan" />)}
        {toolButton(ERASER, "Erase", <Icon name="erase" />)}
        {kinds.map((kind) =>
          toolButton(kind, kind, <img alt="" src={pictureUrl(kind, wardrobe)} />)
        )}
      </fieldset>
      <Board
        {...{ level, status, wardrobe, shapes, tool }}
        background={backgroundUrl(background, gameName, wardrobe)}
        onChange={(sprites) => change(levels.with(number, { ...level, sprites }))}
      />
      <div class="row">
        <select
          aria-label="Level"
          value={number}
          onChange={({ currentTarget }) => setWanted(Number(currentTarget.value))}
        >
          {levels.map((_, index) => <option key={index} value={index}>Level {index + 1}</option>)}
        </select>
        <fieldset class="row grow" disabled={project.isReadOnly} aria-label="This level">
          <IconButton icon="plus" label="Add a level" onClick={addLevel} />
          {levels.length > 1 && (
            <IconButton icon="bin" label="Delete this level" onClick={deleteLevel} />
          )}
          <select
            aria-label="Background"
            value={background}
            onChange={({ currentTarget: { value } }) =>
              change(levels.with(number, { background: value, sprites: level.sprites }))}
          >
            <option value="">{gameName}’s own</option>
            {[...new Set([...ownBackgrounds, ...Object.keys(BACKGROUNDS)])]
              .map((name) => <option key={name}>{name}</option>)}
          </select>
          <span class="grow" />
          <IconButton icon="undo" label="Undo" shortcut="Ctrl+Z" onClick={undo} />
        </fieldset>
      </div>
      <p class={usesLayouts ? "faint" : "caution"}>
        <MarkedWords
          text={usesLayouts
            ? "Choose a class and click or drag to put it down. Drag a sprite to move it. Run plays it."
            : `Put something down. Then end the constructor of \`${gameName}\` with \`this.playLevels(LAYOUTS);\``}
        />
      </p>
    </div>
  );
}
