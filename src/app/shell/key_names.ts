const DIGIT_KEY = /^Digit(\d)$/;
const LETTER_KEY = /^Key([A-Z])$/;
const OTHER_ALPHABET = /^(?:[^\p{ASCII}]+|Dead|Process)$/u;

/**
 * The names of a key that went down, the best first. It goes by what it types, with letters in
 * lower case. A key of the number row is also its digit, because a French keyboard types & there.
 * A key that types no Latin letter, as on a Russian keyboard, is also the letter of its position.
 */
export function namesOf({ key = "", code = "" }: Pick<KeyboardEvent, "key" | "code">): string[] {
  const byPosition = DIGIT_KEY.exec(code) ??
    (OTHER_ALPHABET.test(key) ? LETTER_KEY.exec(code) : null);
  const typed = key.length === 1 ? key.toLowerCase() : key;
  return byPosition === null ? [typed] : [typed, byPosition[1].toLowerCase()];
}
