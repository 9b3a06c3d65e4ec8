import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { TakesKeys } from "./use_keys.ts";

/** Lets a screen with panes hear that an X-ray has opened (true) or closed (false) inside it. */
export const MakesRoom = createContext<(isNeeded: boolean) => void>(() => {});

/** Asks the screen for more room while `isNeeded` is true and this part is in sight. */
export function useRoom(isNeeded: boolean): void {
  const makeRoom = useContext(MakesRoom);
  const isAsking = useContext(TakesKeys) && isNeeded;
  useLayoutEffect(() => {
    if (!isAsking) return;
    makeRoom(true);
    return () => makeRoom(false);
  }, [isAsking]);
}
