/** What a program has asked with `prompt`, `confirm` or `alert`. */
export interface Question {
  /** As Deno prints it before the answer. */
  readonly text: string;
  /** The answer that is already typed in. */
  readonly suggestion?: string;
}

/** Gives the line that is typed in answer, or null where there is no keyboard. */
export type Keyboard = (question: Question) => string | null;

/** Ends a run that has come to a question for which there is no answer yet. */
export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(`The code asks “${question.text}”, and no answer is left to give.`);
  }
}

export interface InputGlobals {
  prompt(message?: string, suggestion?: string): string | null;
  confirm(message?: string): boolean;
  alert(message?: string): void;
}

/** Deno's three ways to ask the user something. */
export function inputFrom(keyboard: Keyboard): InputGlobals {
  return {
    prompt: (message = "Prompt", suggestion) => keyboard({ text: String(message), suggestion }),
    confirm: (message = "Confirm") => /^y$/i.test(keyboard({ text: `${message} [y/N]` }) ?? ""),
    alert: (message = "Alert") => void keyboard({ text: `${message} [Enter]` }),
  };
}
