import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../shell/icon.tsx";
import { freshSeed } from "./fresh_seed.ts";
import { NumberField } from "./number_field.tsx";
import * as lab from "./setup.ts";

interface SettingsFormProps {
  readonly setup: lab.Setup;
  readonly onChange: (change: Partial<lab.Setup>) => void;
}

/** Every number of the forest. A change starts the run again. */
export function SettingsForm({ setup, onChange }: SettingsFormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [mistake, setMistake] = useState("");
  useLayoutEffect(() => {
    // The box that has the keyboard is left alone: someone may be typing in it already.
    for (const dial of lab.DIALS) {
      const box = form.current!.elements.namedItem(dial.key);
      if (box instanceof HTMLInputElement && box !== document.activeElement) {
        box.value = String(lab.readingOf(dial, setup));
      }
    }
    setMistake("");
  }, [setup]);
  const apply = (event: Event): void => {
    event.preventDefault();
    const typed = new FormData(form.current!);
    try {
      const numbers = lab.numbersIn({ get: (key) => typed.get(key) as string | null });
      lab.settingsOf({ ...setup, numbers });
      setMistake("");
      onChange({ numbers });
    } catch (error) {
      setMistake((error as Error).message);
    }
  };
  const fields = (dials: readonly lab.Dial[]): JSX.Element[] =>
    dials.map((dial) => (
      <NumberField key={dial.key} dial={dial} value={lab.readingOf(dial, setup)} />
    ));
  const reseed = (): void => onChange({ numbers: { ...setup.numbers, seed: freshSeed() } });
  const reset = (): void =>
    onChange({ numbers: { seed: setup.numbers.seed }, picture: undefined, dabs: [] });
  return (
    <form
      class="card stack"
      aria-label="Settings"
      noValidate
      ref={form}
      onChange={apply}
      onSubmit={apply}
    >
      <div class="forest-dials">
        {fields([lab.SEED_DIAL])}
        <button type="button" aria-label="New seed" title="New seed" onClick={reseed}>
          <Icon name="dice" />
        </button>
        {setup.picture
          ? <p class="faint">Starts from a picture.</p>
          : fields([...lab.SIZE_DIALS, ...lab.COUNT_DIALS])}
      </div>
      {mistake && <p class="warning" role="alert">{mistake}</p>}
      <div class="forest-rules">{fields(lab.RULE_DIALS)}</div>
      <button type="button" onClick={reset}>Back to the classic forest</button>
    </form>
  );
}
