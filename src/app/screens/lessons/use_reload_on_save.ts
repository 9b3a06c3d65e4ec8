import { EDITION } from "built:lessons";
import { useEffect } from "preact/hooks";

const ASKING_MILLISECONDS = 700;

/** While a server watches a teacher's folder, reloads the page when a lesson there is saved. */
export function useReloadOnSave(): void {
  useEffect(() => {
    if (EDITION === undefined) return;
    const asking = setInterval(async () => {
      // A reload would leave full screen, and start the step again, in front of the class.
      if (document.querySelector(".presenting")) return;
      const response = await fetch("edition.txt").catch(() => undefined);
      if (response === undefined) clearInterval(asking);
      else if (response.ok && await response.text() !== EDITION) location.reload();
    }, ASKING_MILLISECONDS);
    return () => clearInterval(asking);
  }, []);
}
