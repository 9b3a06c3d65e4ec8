const MILLISECONDS_BETWEEN_LOOKS = 100;
/** A longer gap means that the machine was asleep or stalled, and nobody got any work done. */
const LONGEST_GAP = 1_000;

/** Acts once so many seconds have passed with the machine awake. Gives the way to cancel. */
export function afterWakingSeconds(seconds: number, action: () => void): () => void {
  let [left, lookedAt] = [seconds * 1_000, performance.now()];
  const timer = setInterval(() => {
    const now = performance.now();
    left -= Math.min(LONGEST_GAP, now - lookedAt);
    lookedAt = now;
    if (left > 0) return;
    clearInterval(timer);
    action();
  }, MILLISECONDS_BETWEEN_LOOKS);
  return () => clearInterval(timer);
}
