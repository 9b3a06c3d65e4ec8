import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../../core/frame.ts";
import { pictureUrl } from "../../../scenes/art.ts";
import { ENDLESS } from "../../../worlds/lawn/levels.ts";
import { LEVELS } from "../../../worlds/lawn/levels.ts";
import type { LawnStatus } from "../../../worlds/lawn/status.ts";
import { lawnLooks } from "../../../worlds/lawn/appearance.ts";
import { Icon } from "../../shell/icon.tsx";
import { linkTo } from "../../shell/route.ts";
import { profileSlot } from "./profile.ts";
import { levelName, minutesAndSeconds } from "./words.ts";

interface CardProps {
  readonly frame: Frame<LawnStatus>;
  readonly onRestart: () => void;
  readonly onLevels: () => void;
  /** Puts the card away. */
  readonly onClose: () => void;
}

/** Before a level: what is new in it, or that there is a game to carry on with. */
export function OpeningCard(
  { frame, isResumed, onRestart, onLevels, onClose }: CardProps & { isResumed: boolean },
): JSX.Element {
  const { level } = frame.status;
  const { hint, introduces } = LEVELS[level - 1];
  return (
    <Card title={levelName(level)}>
      <div class="lawn-cast">
        {introduces.map((kind) => <Portrait key={kind} kind={kind} tag="New" />)}
      </div>
      <p>{isResumed ? `Your game is saved at ${minutesAndSeconds(frame.tick)}.` : hint}</p>
      <div class="row">
        <button type="button" class="primary" onClick={onClose}>
          <Icon name="play" />
          {isResumed ? "Resume" : "Start"}
        </button>
        {isResumed && <button type="button" onClick={onRestart}>Start over</button>}
        <button type="button" onClick={onLevels}>Choose a level</button>
      </div>
    </Card>
  );
}

/** After a level: how it went, and a way on. */
export function ClosingCard({ frame, onRestart, onLevels, onClose }: CardProps): JSX.Element {
  const { level, outcome, waves, planted, spawned } = frame.status;
  const { bestWave } = profileSlot.value;
  const isWon = outcome === "won";
  const zombies = frame.actors.filter((actor) => lawnLooks(actor).side === "zombie").sort((a, b) =>
    a.x - b.x
  );
  const figures = {
    Wave: waves?.begun,
    ...(level === ENDLESS ? { Best: bestWave } : {}),
    Time: minutesAndSeconds(frame.tick),
    Planted: totalOf(planted),
    Stopped: totalOf(spawned) - zombies.length,
  };
  const isLast = level + 1 === ENDLESS;
  const [hero] = Object.keys(planted).sort((a, b) => planted[b] - planted[a]);
  const kind = isWon ? hero : zombies[0]?.kind;
  return (
    <Card
      title={isWon ? isLast ? "You won the campaign!" : "You won!" : "Game over"}
      mood={outcome}
    >
      <p>{isWon ? "The lawn is safe." : `A ${kind} reached the house.`}</p>
      {kind && <Portrait kind={kind} tag="See how it works" />}
      <dl class="lawn-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="row">
        {isWon && (
          <a class="button primary" href={linkTo("lawn", { level: level + 1 })}>
            {isLast ? "Endless mode" : "Next level"}
          </a>
        )}
        <button type="button" class={isWon ? "" : "primary"} onClick={onRestart}>
          {isWon ? "Play again" : "Try again"}
        </button>
        <button type="button" onClick={onLevels}>Choose a level</button>
        <button type="button" onClick={onClose}>See the lawn</button>
      </div>
    </Card>
  );
}

function Card(
  { title, mood = "", children }: { title: string; mood?: string; children: ComponentChildren },
): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, []);
  return (
    <section ref={card} class={`lawn-card ${mood}`} role="dialog" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Portrait({ kind, tag }: { kind: string; tag: string }): JSX.Element {
  return (
    <a class="lawn-portrait" href={linkTo(`almanac/${kind}`)}>
      <img src={pictureUrl(kind)} alt="" />
      <b>{kind}</b>
      <span class="tag">{tag}</span>
    </a>
  );
}

function totalOf(counts: Record<string, number>): number {
  return Object.values(counts).reduce((total, count) => total + count, 0);
}
