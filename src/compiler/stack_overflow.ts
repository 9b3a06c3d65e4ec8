/** Whether an error's message is some engine's way of saying that calls went too deep. */
export function isStackOverflow(message: string): boolean {
  return /call stack|too much recursion/i.test(message);
}
