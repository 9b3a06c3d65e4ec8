import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { diagramSvg } from "../../../practice/diagram_svg.ts";
import { Listing } from "../../../practice/model/listing.ts";
import { lineList, type Option, type Question } from "../../../practice/question.ts";
import { LETTERS } from "../../../practice/quiz/quiz.ts";
import { LineOrderer } from "../../answers/line_orderer.tsx";

interface InputProps {
  readonly question: Question;
  /** A vote names the options by letter. */
  readonly hasLetters?: boolean;
  /** An empty answer cannot be checked. */
  onChange(answer: string): void;
}

export function AnswerInput(props: InputProps): JSX.Element {
  const { options, pieces, kind } = props.question;
  if (options) return <Choice {...props} />;
  if (pieces) return <Ordering {...props} />;
  return kind === "errors" ? <LinePicker {...props} /> : <Typing {...props} />;
}

export function OptionView(
  { option, question }: { option: Option; question: Question },
): JSX.Element {
  if (!option.arrows) return <span class="practice-text">{option.text}</span>;
  // deno-lint-ignore react-no-danger
  return <span dangerouslySetInnerHTML={{ __html: diagramSvg(question.model, option.arrows) }} />;
}

function Choice({ question, hasLetters, onChange }: InputProps): JSX.Element {
  return (
    <div class="practice-options" role="radiogroup" aria-label="Your answer">
      {question.options!.map((option, at) => (
        <label key={option.text} class="option">
          <input type="radio" name="answer" onChange={() => onChange(option.text)} />
          {hasLetters && <b>{LETTERS[at]}</b>}
          <OptionView {...{ option, question }} />
        </label>
      ))}
    </div>
  );
}

function Ordering({ question: { pieces = [] }, onChange }: InputProps): JSX.Element {
  const [chosen, setChosen] = useState<number[]>([]);
  const choose = (next: number[]): void => {
    setChosen(next);
    onChange(next.map((at) => pieces[at]).join("\n"));
  };
  const lines = pieces.map((line, at) => <code key={at}>{line}</code>);
  return <LineOrderer lines={lines} chosen={chosen} onChange={choose} />;
}

function LinePicker({ question: { model, language }, onChange }: InputProps): JSX.Element {
  /** An empty list is the answer that no line has an error. Undefined is no answer yet. */
  const [ticked, setTicked] = useState<number[]>();
  const tick = (next: number[] | undefined): void => {
    setTicked(next);
    onChange(next ? lineList(next) : "");
  };
  const toggle = (line: number): void => {
    const next = ticked?.includes(line)
      ? ticked.filter((it) => it !== line)
      : [...ticked ?? [], line];
    tick(next.length > 0 ? next : undefined);
  };
  return (
    <div class="practice-lines" role="group" aria-label="Lines with an error">
      {new Listing(model, language).partLines.map((line) => (
        <label key={line} class="option">
          <input
            type="checkbox"
            checked={ticked?.includes(line) ?? false}
            onChange={() => toggle(line)}
          />
          Line {line}
        </label>
      ))}
      <label class="option">
        <input
          type="checkbox"
          checked={ticked?.length === 0}
          onChange={(event) => tick(event.currentTarget.checked ? [] : undefined)}
        />
        None
      </label>
    </div>
  );
}

function Typing({ onChange }: InputProps): JSX.Element {
  return (
    <label class="stack">
      Type what it prints, one line under another.
      <textarea
        class="practice-text"
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
