import type { JSX, Ref } from "preact";
import { useEffect, useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shell/icon.tsx";
import { freshSeed } from "./fresh_seed.ts";
import { NumberField } from "./number_field.tsx";
import * as lab from "./setup.ts";

/** Typing takes effect when it has rested this long, so that a reload keeps it. */
const TYPING_MILLISECONDS = 600;

export interface SettingsHandle {
  /** Why what is typed is not the forest on show. Empty if it is. */
  readonly mistake: string;
}

interface SettingsFormProps {
  readonly handle: Ref<SettingsHandle>;
  readonly setup: lab.Setup;
  readonly onChange: (change: Partial<lab.Setup>) => void;
}

/** Every number of the forest. A change starts the run again. */
export function SettingsForm({ setup, onChange, handle }: SettingsFormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [mistake, setMistake] = useState("");
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  useImperativeHandle(handle, () => ({ mistake }), [mistake]);
  const typedNumbers = useRef<lab.Setup["numbers"]>(undefined);
  useLayoutEffect(() => {
    // A setup that came from the boxes leaves them alone: someone may still be typing.
    if (setup.numbers === typedNumbers.current) return;
    clearTimeout(typing.current);
    for (const dial of lab.DIALS) {
      const box = form.current!.elements.namedItem(dial.key);
      if (box instanceof HTMLInputElement) box.value = String(lab.readingOf(dial, setup));
    }
    setMistake("");
  }, [setup]);
  const apply = (): void => {
    clearTimeout(typing.current);
    const typed = new FormData(form.current!);
    try {
      const numbers = {
        ...setup.numbers,
        ...lab.numbersIn({ get: (key) => typed.get(key) as string | null }),
      };
      const next = { ...setup, numbers };
      lab.settingsOf(next);
      setMistake("");
      if (lab.DIALS.every((dial) => lab.readingOf(dial, next) === lab.readingOf(dial, setup))) {
        return;
      }
      onChange({ numbers: typedNumbers.current = numbers });
    } catch (error) {
      setMistake((error as Error).message);
    }
  };
  const latestApply = useRef(apply);
  latestApply.current = apply;
  const applySoon = (): void => {
    clearTimeout(typing.current);
    typing.current = setTimeout(() => latestApply.current(), TYPING_MILLISECONDS);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    apply();
  };
  useEffect(() => {
    // A tap on a button does not end the typing in every browser.
    const finishTyping = (): void => {
      if (form.current!.contains(document.activeElement)) latestApply.current();
    };
    addEventListener("pointerup", finishTyping, { capture: true });
    return () => {
      clearTimeout(typing.current);
      removeEventListener("pointerup", finishTyping, { capture: true });
    };
  }, []);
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
      onInput={applySoon}
      onSubmit={submit}
    >
      <button type="button" onClick={reset}>Back to the classic forest</button>
      <div class="forest-dials">
        {fields([lab.SEED_DIAL])}
        <button type="button" aria-label="New seed" title="New seed" onClick={reseed}>
          <Icon name="dice" />
        </button>
        {setup.picture
          ? <p class="faint">Starts from a picture.</p>
          : fields([...lab.SIZE_DIALS, ...lab.COUNT_DIALS])}
      </div>
      {mistake && <p class="warning" role="alert">{mistake} The forest has not changed.</p>}
      <div class="forest-rules">{fields(lab.RULE_DIALS)}</div>
    </form>
  );
}
