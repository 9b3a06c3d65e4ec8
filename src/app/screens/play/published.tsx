// The whole of a published game's page.
import { render } from "preact";
import { GAME_ELEMENT_ID, type PlayableGame } from "../../../runs/published_game.ts";
import { listenForKeys } from "../../shell/use_keys.ts";
import { PlayView } from "./play_view.tsx";

const game: PlayableGame = JSON.parse(document.getElementById(GAME_ELEMENT_ID)!.textContent);

listenForKeys();
render(
  <main class="published">
    <PlayView game={game} />
  </main>,
  document.body,
);
