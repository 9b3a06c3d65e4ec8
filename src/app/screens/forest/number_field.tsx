import type { JSX } from "preact";
import type { Dial } from "./setup.ts";

/** A labelled box for one dial. Its form reads it by the dial's key. */
export function NumberField({ dial, value }: { dial: Dial; value: number }): JSX.Element {
  return (
    <label class="forest-field">
      <span>{dial.label}</span>
      <input
        type="number"
        required
        name={dial.key}
        min={dial.least}
        max={dial.most}
        step={dial.isChance ? "any" : 1}
        defaultValue={String(value)}
      />
    </label>
  );
}
