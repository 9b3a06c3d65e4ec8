import type { JSX } from "preact";
import { pictureUrl } from "../../scenes/art.ts";
import { moodOf } from "../../scenes/lawn/moods.ts";
import { ENDLESS } from "../../worlds/lawn/levels.ts";
import { LEVELS } from "../../library/levels.ts";
import { Dialog } from "../shell/dialog.tsx";
import { linkTo } from "../shell/route.ts";
import { useSlot } from "../storage/slot.ts";
import { gamesSlot, profileSlot } from "./slots.ts";

const ENDLESS_PICTURES = ["pumpkin", "headstone"];

/** Every level, with what it brings in and how the player has done. None is locked. */
export function LevelPicker({ onClose }: { onClose: () => void }): JSX.Element {
  const { levelsWon, bestWave } = useSlot(profileSlot);
  const games = useSlot(gamesSlot);
  return (
    <Dialog title="Choose a level" onClose={onClose}>
      <ul class="lawn-levels">
        {LEVELS.map(({ title, introduces }, index) => {
          const level = index + 1;
          const { sky, grass } = moodOf(level);
          const background = `linear-gradient(${sky[0]}, ${sky[1]} 62%, ${grass[1]} 62%)`;
          return (
            <li key={level}>
              <a class="button" href={linkTo("lawn", { level })} onClick={onClose}>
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
                  {games.some((game) => game.level === level) && (
                    <span class="tag">In progress</span>
                  )}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
