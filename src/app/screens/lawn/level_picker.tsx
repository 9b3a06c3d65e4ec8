import type { JSX } from "preact";
import { pictureUrl } from "../../../scenes/art.ts";
import { moodOf } from "../../../scenes/lawn/moods.ts";
import { ENDLESS } from "../../../worlds/lawn/levels.ts";
import { LEVELS } from "../../../worlds/lawn/levels.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { linkTo } from "../../shell/route.ts";
import { profileSlot } from "./profile.ts";
import { type GameAddress, gamesInProgress } from "./saves.ts";
import { minutesAndSeconds } from "./words.ts";

const ENDLESS_PICTURES = ["pumpkin", "headstone"];

interface LevelPickerProps {
  readonly onClose: () => void;
  /** Hears that the choice is the address that is open already, where a link does nothing. */
  readonly onStay: () => void;
}

/** Every level, with what it brings in and how the player has done. None is locked. */
export function LevelPicker({ onClose, onStay }: LevelPickerProps): JSX.Element {
  const { levelsWon, bestWave } = profileSlot.value;
  const games = gamesInProgress();
  const leadingTo = (address: GameAddress): { href: string; onClick: () => void } => {
    const href = linkTo("lawn", address);
    return {
      href,
      onClick(): void {
        onClose();
        if (href === location.hash) onStay();
      },
    };
  };
  const fromLinks = games.filter(({ address }) => address.seed !== undefined);
  return (
    <Dialog title="Choose a level" onClose={onClose}>
      <ul class="lawn-levels">
        {LEVELS.map(({ title, introduces }, index) => {
          const level = index + 1;
          const { sky, grass } = moodOf(level);
          const background = `linear-gradient(${sky[0]}, ${sky[1]} 62%, ${grass[1]} 62%)`;
          return (
            <li key={level}>
              <a class="button" {...leadingTo({ level })}>
                <span class="lawn-vignette" style={{ background }}>
                  {(level === ENDLESS ? ENDLESS_PICTURES : introduces).map((name) => (
                    <img key={name} src={pictureUrl(name)} alt="" />
                  ))}
                </span>
                <span>{level === ENDLESS ? title : `${level}. ${title}`}</span>
                <span class="lawn-marks">
                  {levelsWon.includes(level) && <img src={pictureUrl("star")} alt="Won" />}
                  {level === ENDLESS && bestWave > 0 && (
                    <span class="tag">Best: wave {bestWave}</span>
                  )}
                  {games.some(({ address }) =>
                    address.level === level && address.seed === undefined
                  ) && <span class="tag">In progress</span>}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
      {fromLinks.length > 0 && (
        <p class="row">
          <b>In progress, from links with a seed:</b>
          {fromLinks.map(({ address, game }) => (
            <a key={`${game.level} ${game.seed}`} class="button" {...leadingTo(address)}>
              Level {game.level}, seed {game.seed}, at {minutesAndSeconds(game.ticks)}
            </a>
          ))}
        </p>
      )}
    </Dialog>
  );
}
