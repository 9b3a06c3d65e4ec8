import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_SEED } from "../../../core/random.ts";
import { withCommas } from "../../../core/with_commas.ts";
import { ENDLESS } from "../../../worlds/lawn/levels.ts";
import { Problem } from "../../shell/problem.tsx";
import { linkTo, navigate, type ScreenProps } from "../../shell/route.ts";
import { Game } from "./game.tsx";
import { profileSlot } from "./profile.ts";
import { type GameAddress, gamesInProgress, slotFor } from "./saves.ts";

/** `#/lawn?level=3&seed=7`. With no level it goes to where the player left off. */
export function Screen({ route: { query } }: ScreenProps): JSX.Element | null {
  const level = query.get("level") === "endless" ? String(ENDLESS) : query.get("level");
  const seed = query.get("seed") ?? undefined;
  useLayoutEffect(() => {
    if (level !== null) return;
    const next = nextGame();
    navigate(linkTo("lawn", { ...next, seed: seed ?? next.seed }), { replace: true });
  }, [query]);
  if (level === null) return null;
  if (!isWhole(level, 1, ENDLESS)) {
    return (
      <Problem title="There is no such level" back="lawn">
        Levels go from 1 to {ENDLESS}, not “{level}”.
      </Problem>
    );
  }
  if (seed !== undefined && !isWhole(seed, 0, MAX_SEED)) {
    return (
      <Problem title="That is not a seed" back="lawn">
        A seed is a whole number from 0 to {withCommas(MAX_SEED)}, not “{seed}”.
      </Problem>
    );
  }
  return (
    <Attempts
      key={`${level} ${seed}`}
      level={Number(level)}
      seed={seed === undefined ? seed : Number(seed)}
    />
  );
}

/** Each attempt carries on with whatever is saved for the address as it begins. */
function Attempts({ level, seed }: GameAddress): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const slot = useMemo(() => slotFor({ level, seed }), []);
  return (
    <Game
      key={attempt}
      {...{ level, seed, slot }}
      onNextAttempt={() => setAttempt(attempt + 1)}
    />
  );
}

function nextGame(): GameAddress {
  return gamesInProgress()[0]?.address ??
    { level: Math.min(ENDLESS, Math.max(0, ...profileSlot.value.levelsWon) + 1) };
}

function isWhole(text: string, least: number, most: number): boolean {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
}
