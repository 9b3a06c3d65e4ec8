/** The share of the spare room that goes above the lines of interest. */
const ABOVE_A_MARK = 1 / 2;
const ABOVE_A_METHOD = 1 / 4;

/** Scrolls a `CodeView` to its marked or running lines: all of them, or the first if they do not fit. */
export function scrollToInterest(box: HTMLElement): void {
  const marked = [...box.querySelectorAll("mark")].map((mark) => mark.parentElement!);
  const lines = marked.length > 0 ? marked : [...box.querySelectorAll<HTMLElement>(".running")];
  if (lines.length === 0) return void (box.scrollTop = 0);
  const [first, last] = [lines[0], lines.at(-1)!];
  const spare = box.clientHeight - (last.offsetTop + last.offsetHeight - first.offsetTop);
  const share = marked.length > 0 ? ABOVE_A_MARK : ABOVE_A_METHOD;
  box.scrollTop = first.offsetTop - Math.max(0, spare) * share;
}
