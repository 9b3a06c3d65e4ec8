import { useLayoutEffect, useState } from "preact/hooks";
import { recoverMissingPart } from "./missing_part.ts";

/** The result of `load`, once it has come. It loads again when `key` changes, and throws if it fails. */
export function useLoaded<T>(load: () => Promise<T> | undefined, key: unknown): T | undefined {
  const [state, setState] = useState<{ key: unknown; value?: T; error?: unknown }>();
  useLayoutEffect(() => {
    let isCurrent = true;
    load()?.catch(recoverMissingPart).then(
      (value) => isCurrent && setState({ key, value }),
      (error) => isCurrent && setState({ key, error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);
  if (state === undefined || state.key !== key) return undefined;
  if (state.error) throw state.error;
  return state.value;
}
