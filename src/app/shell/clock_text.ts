const SECONDS_PER_MINUTE = 60;

/** A length of time as a clock shows it, such as `2:05`. */
export function clockText(seconds: number): string {
  const rest = String(Math.floor(seconds % SECONDS_PER_MINUTE)).padStart(2, "0");
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${rest}`;
}
