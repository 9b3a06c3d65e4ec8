import { useEffect, useState } from "preact/hooks";

const SECOND = 1_000;

/** The time now. The component is drawn again every second. */
export function useNow(): number {
  const [, setLastTick] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setLastTick(Date.now()), SECOND);
    return () => clearInterval(ticking);
  }, []);
  return Date.now();
}
