import type { JSX } from "preact";
import { type Language, LANGUAGE_NAMES, LANGUAGES } from "../../../practice/model/program.ts";
import { practiceSlot } from "../../progress/practice_progress.ts";

interface LanguagePickerProps {
  /** Without these two, it shows and sets the language in which the student practises. */
  readonly value?: Language;
  onChange?(language: Language): void;
}

export function LanguagePicker(
  { value = practiceSlot.value.language, onChange = practiseIn }: LanguagePickerProps,
): JSX.Element {
  return (
    <label class="row">
      Language
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Language)}>
        {LANGUAGES.map((it) => <option key={it} value={it}>{LANGUAGE_NAMES[it]}</option>)}
      </select>
    </label>
  );
}

function practiseIn(language: Language): void {
  practiceSlot.update((record) => ({ ...record, language }));
}
