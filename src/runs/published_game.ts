import { type Compiled, lineWords } from "../compiler/advice/diagnostic.ts";
import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";
import type { Blurb } from "../formats/project/blurb.ts";
import { bytesIn } from "../formats/project/files.ts";
import type { Connection, Request } from "./messages.ts";
import type { RunSpec } from "./run_spec.ts";

export const MAX_PUBLISHED_BYTES = 2_000_000;
/** How long a game is played, with no key pressed, before it is published. */
const TRIAL_TICKS = 60;
/** The element of a published page that holds its game. */
export const GAME_ELEMENT_ID = "game";
/** Stands in the player's page until a game takes its place. */
export const GAME_GAP = `<script type="application/json" id="${GAME_ELEMENT_ID}">null</script>`;

/** All that playing needs. A published file carries the player that reads it, so it never ages. */
export interface PlayableGame extends Blurb {
  readonly compiled: Compiled;
  /** The title of the showing that is played, such as the name of the game's class. */
  readonly world: string;
  /** Its program is left out, because `compiled` has it. */
  readonly spec: RunSpec;
}

export function specOf({ spec, compiled }: PlayableGame): RunSpec {
  return { ...spec, program: compiled.program };
}

/** Starts a game and plays its first moments. Throws an `InputError` if it fails. */
export async function requireToStart(game: PlayableGame, engine: Connection): Promise<void> {
  const requests: Request[] = [
    { type: "start", spec: specOf(game) },
    ...Array<Request>(TRIAL_TICKS).fill({ type: "advance", ticks: 1 }),
  ];
  try {
    for (const request of requests) {
      const { failure } = await engine.send(request);
      if (failure === undefined) continue;
      const place = failure.line === undefined ? "" : `${lineWords(failure.file, failure.line)}: `;
      throw new InputError(
        `${game.world} was not published, because it fails as it starts. ${place}${failure.message}`,
      );
    }
  } finally {
    engine.close();
  }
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
