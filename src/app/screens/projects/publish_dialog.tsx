import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Blurb, blurbOf, README, readmeWith } from "../../../formats/project/blurb.ts";
import type { Project } from "../../../formats/project/files.ts";
import { safeName } from "../../../formats/project/folder.ts";
import { MAX_NAME_CHARACTERS } from "../../../formats/project/limits.ts";
import { sourcesOf } from "../../../formats/project/texts.ts";
import { packProject } from "../../../formats/project/project_link.ts";
import { gameIn, whatIsSent } from "../../../runs/game_files.ts";
import {
  type PlayableGame,
  publishedPage,
  requireToStart,
  specOf,
} from "../../../runs/published_game.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { copyLink, download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { linkTo } from "../../shell/route.ts";
import { connectEngine } from "../../world/engines.ts";
import { titleOnShow } from "../../editor/panels/on_show.ts";
import { playableOf } from "../../editor/panels/playable.ts";
import { compileOrRefuse } from "./compile_or_refuse.ts";
import type { OpenProject } from "./store/open_project.ts";

/** Sends a project's game out, as a file or a link. What is typed here goes into its README. */
export function PublishDialog(
  { project, onClose }: { project: OpenProject; onClose: () => void },
): JSX.Element {
  const [blurb, setBlurb] = useState(() => blurbOf(project));
  const [status, setStatus] = useState<{ words: string; isFault?: boolean }>();
  const change = (changes: Partial<Blurb>): void => {
    setBlurb({ ...blurb, ...changes });
    project.writeAt(README, readmeWith(project, { ...blurb, ...changes }));
  };
  const attempt = (send: (project: Project) => Promise<string>) => (): void => {
    setStatus({ words: "Getting it ready…" });
    send(gameIn(project)).then(
      (words) => setStatus({ words }),
      ({ message }: Error) => setStatus({ words: message, isFault: true }),
    );
  };
  return (
    <Dialog title="Publish your game" onClose={onClose}>
      <div class="stack publish-form">
        <label class="stack">
          Title
          <input
            value={blurb.title}
            maxLength={MAX_NAME_CHARACTERS}
            readOnly={project.isReadOnly}
            onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          />
        </label>
        <label class="stack">
          How to play
          <textarea
            value={blurb.instructions}
            readOnly={project.isReadOnly}
            onInput={({ currentTarget }) => change({ instructions: currentTarget.value })}
          />
        </label>
        <p class="faint">
          The file plays anywhere, with no network. The link opens in Heirloom, where a friend can
          also look inside and make a copy.
        </p>
        <p class="faint">{whatIsSent(project)}</p>
        <div class="row">
          <button type="button" class="primary" onClick={attempt(sendAsFile)}>
            <Icon name="download" />Download the game
          </button>
          <button type="button" onClick={attempt(sendAsLink)}>
            <Icon name="link" />Copy a link
          </button>
        </div>
        <p role="status" class={status?.isFault ? "warning" : ""}>{status?.words}</p>
      </div>
    </Dialog>
  );
}

async function sendAsFile(project: Project): Promise<string> {
  const game = await gameOf(project);
  const { GAME_PAGE } = await import("built:game_page").catch(recoverMissingPart);
  const name = `${safeName(game.title)}.html`;
  download(name, publishedPage(GAME_PAGE, game), "text/html");
  return `Downloaded ${name}, which plays ${game.world}. Send it to anyone: it opens with a double click.`;
}

async function sendAsLink(project: Project): Promise<string> {
  const { world } = await gameOf(project);
  const link = linkTo("play", { world, game: await packProject(project) });
  let news = "";
  await copyLink(link, (words) => news = words);
  return news;
}

/** The game that is on show, once it has been seen to start from the files that are sent. */
async function gameOf(project: Project): Promise<PlayableGame> {
  const compiled = await compileOrRefuse({ files: sourcesOf(project.files) });
  const game = playableOf(project, compiled, TEXTBOOK, titleOnShow.value);
  await requireToStart(game, connectEngine(specOf(game)));
  return game;
}
