import type { Compiled } from "../compiler/advice/diagnostic.ts";
import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";
import type { Blurb } from "../formats/project/blurb.ts";
import { bytesIn } from "../formats/project/files.ts";

export const MAX_PUBLISHED_BYTES = 2_000_000;
/** The element of a published page that holds its game. */
export const GAME_ELEMENT_ID = "game";
/** Stands in the player's page until a game takes its place. */
export const GAME_GAP = `<script type="application/json" id="${GAME_ELEMENT_ID}">null</script>`;

/** All that playing needs. A published file carries the player that reads it, so it never ages. */
export interface PlayableGame extends Blurb {
  readonly compiled: Compiled;
  readonly pictures: Readonly<Record<string, string>>;
}

/** The player's page with a game in it. */
export function publishedPage(gamePage: string, game: PlayableGame): string {
  // No text of the student's may end the element that holds it.
  const data = JSON.stringify(game).replaceAll("<", "\\u003c");
  const page = gamePage.replace(GAME_GAP, () => GAME_GAP.replace("null", () => data));
  const size = bytesIn(page).length;
  if (size > MAX_PUBLISHED_BYTES) {
    const [limit, needed] = [MAX_PUBLISHED_BYTES, size].map(withCommas);
    throw new InputError(
      `A published game is at most ${limit} bytes, and this one needs ${needed}. Use fewer or smaller pictures.`,
    );
  }
  return page;
}
