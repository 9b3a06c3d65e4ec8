import type { JSX } from "preact";
import { withCommas } from "../../../core/with_commas.ts";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import type { StepThrough } from "./step_through.ts";

const MAX_INDENT = 12;

/** The ways to move through the steps. `onRunOn` is what Continue does after the last breakpoint. */
export function StepControls(
  { walk, onRunOn }: { walk: StepThrough; onRunOn?: () => void },
): JSX.Element {
  const { step, stop, nextBreak } = walk;
  const { steps, breaks, cut } = walk.itinerary!;
  const isLast = step === steps - 1;
  const canContinue = breaks.length > 0 || onRunOn !== undefined;
  const back = (): void => void walk.goTo(step - 1);
  const into = (): void => void walk.goTo(step + 1);
  const over = (): void => void walk.stepOver();
  const out = (): void => void (stop?.depth && walk.stepOut());
  const goOn = (): void =>
    nextBreak === undefined && onRunOn ? onRunOn() : void walk.goTo(nextBreak ?? Infinity);
  useKeys({ ",": back, ".": into, o: over, u: out, c: canContinue ? goOn : undefined });
  return (
    <div class="row steps-controls" role="group" aria-label="Steps">
      <IconButton
        icon="left"
        label="Previous step"
        shortcut=","
        disabled={step === 0}
        onClick={back}
      />
      <button
        type="button"
        title="The next step, even inside a call (.)"
        disabled={isLast}
        onClick={into}
      >
        Into
      </button>
      <button type="button" title="The next step in this call (O)" disabled={isLast} onClick={over}>
        Over
      </button>
      <button
        type="button"
        title="Finish this call (U)"
        disabled={isLast || !stop?.depth}
        onClick={out}
      >
        Out
      </button>
      {canContinue && (
        <button
          type="button"
          class="primary"
          title="Go on to the next breakpoint (C)"
          disabled={isLast && !onRunOn}
          onClick={goOn}
        >
          <Icon name="play" />Continue
        </button>
      )}
      <input
        class="grow"
        type="range"
        aria-label="Step"
        min={0}
        max={steps - 1}
        value={step}
        onInput={(event) => void walk.goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="clock">
        {withCommas(step + 1)} of {cut && "the first "}
        {withCommas(steps)}
      </span>
    </div>
  );
}

/** The ways to move from call to call. */
export function CallPicker({ walk }: { walk: StepThrough }): JSX.Element {
  const { calls } = walk.itinerary!;
  const previous = calls.findLast(({ step }) => step < walk.step);
  const next = calls.find(({ step }) => step > walk.step);
  const goToPrevious = (): void => void (previous && walk.goTo(previous.step));
  const goToNext = (): void => void (next && walk.goTo(next.step));
  useKeys({ "[": goToPrevious, "]": goToNext });
  return (
    <div class="row call-picker">
      <IconButton
        icon="back"
        label="Previous call"
        shortcut="["
        disabled={!previous}
        onClick={goToPrevious}
      />
      <select
        class="grow"
        aria-label="Go to a call"
        value=""
        onChange={(event) => void walk.goTo(Number(event.currentTarget.value))}
      >
        <option value="" disabled>
          {calls.length === 1 ? "1 call" : `${withCommas(calls.length)} calls`}…
        </option>
        {calls.map(({ step, depth, title }) => (
          <option key={step} value={step}>
            {"· ".repeat(Math.min(depth, MAX_INDENT))}
            {title}
          </option>
        ))}
      </select>
      <IconButton icon="step" label="Next call" shortcut="]" disabled={!next} onClick={goToNext} />
    </div>
  );
}
