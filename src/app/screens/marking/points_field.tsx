import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface PointsFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly most: number;
  /** Hears of each key, so that a reload loses nothing. An empty box is undefined. */
  readonly onChange: (points: number | undefined) => void;
}

/** A number of points. What is not one stays in the box, with the reason, and is not counted. */
export function PointsField({ label, value, most, onChange }: PointsFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const isWrong = typed !== undefined && typed.trim() !== "" && pointsIn(typed, most) === undefined;
  const type = (text: string): void => {
    setTyped(text);
    onChange(pointsIn(text, most));
  };
  return (
    <span class="points-field">
      <input
        inputMode="decimal"
        aria-label={label}
        aria-invalid={isWrong}
        value={typed ?? value ?? ""}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => isWrong || setTyped(undefined)}
      />
      {isWrong && <small role="alert">From 0 to {most}</small>}
    </span>
  );
}

function pointsIn(text: string, most: number): number | undefined {
  const points = /^\s*\d*[.,]?\d+[.,]?\s*$/.test(text) ? parseFloat(text.replace(",", ".")) : NaN;
  return points <= most ? points : undefined;
}
