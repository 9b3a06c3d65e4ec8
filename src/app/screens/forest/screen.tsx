import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../../shell/problem.tsx";
import { linkTo, navigate, type ScreenProps } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { addressOfOwnForest, setupIn } from "./address.ts";
import { freshSeed } from "./fresh_seed.ts";
import { Lab } from "./lab.tsx";
import type { Setup } from "./setup.ts";

export function Screen({ route: { query } }: ScreenProps): JSX.Element | null {
  const hasSeed = query.has("seed");
  useLayoutEffect(() => {
    if (hasSeed) return;
    let isCurrent = true;
    const fresh = linkTo("forest", { seed: freshSeed(), ...Object.fromEntries(query) });
    const own = String(query) === "" ? addressOfOwnForest() : undefined;
    void Promise.resolve(own ?? fresh).catch(() => fresh).then((address) =>
      isCurrent && navigate(address, { replace: true })
    );
    return () => void (isCurrent = false);
  }, [query]);
  const loaded = useLoaded(
    () => hasSeed ? setupIn(query).catch((error: Error) => error) : undefined,
    query,
  );
  // The last forest stays up while the next one loads, so that its form keeps the keyboard.
  const shown = useRef<Setup>(null);
  if (loaded instanceof Error) {
    return <Problem title="This forest could not be made" back="forest">{loaded.message}</Problem>;
  }
  shown.current = loaded ?? shown.current;
  return shown.current && <Lab addressed={shown.current} />;
}
