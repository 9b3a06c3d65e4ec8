import { Marker, type MarkingGear } from "../../marking/marker.ts";
import type { Channel, Stopped } from "../../sandbox/channel/channel.ts";
import { processChannel } from "../../sandbox/channel/process_port.ts";
import { AdviserLine, COMPILER_SECONDS } from "../../sandbox/compiling/adviser_line.ts";
import { bundleText } from "../bundling/bundle.ts";
import { compilerScript } from "../bundling/compiler_script.ts";

/** A stage of the lawn plays whole games, which must fit several times over on a slow machine. */
const TRIAL_LIMITS = { seconds: 20, megabytes: 512 };
const COMPILER_LIMITS = { seconds: COMPILER_SECONDS, megabytes: 1_024 };
const TRIALS_AT_ONCE = 2;

export function bundleObserver(): Promise<string> {
  return bundleText({ entryPoints: ["src/marking/observer_worker.ts"] });
}

/** The page's own compiler, in a process, so that one which hangs can really be ended. */
export async function processCompiler(): Promise<MarkingGear["compile"]> {
  const adviser = new AdviserLine(
    processChannel({ script: await compilerScript(), ...COMPILER_LIMITS }),
  );
  // A compiler that cannot start at all must stop the command, and not fail the class.
  await adviser.ask("review", { files: {} });
  return (code, wantsCritique = false) => adviser.ask("compile", code, wantsCritique);
}

/** A marker that tries each submission in a process with no permissions. */
export async function processMarker(
  modulesScript: string,
  compile: MarkingGear["compile"],
): Promise<Marker> {
  const observerScript = await bundleObserver();
  return new Marker({ modulesScript, observerScript, compile, confine: await processTrials() });
}

export async function processTrials(): Promise<MarkingGear["confine"]> {
  const script = await bundleText({
    entryPoints: ["src/sandbox/channel/realm_worker.ts"],
    external: ["node:vm"],
    format: "esm",
  });
  // All but the last script are the same for every trial, and large, so a process gets them once.
  const pools = new Map<string, Channel[]>();
  const poolFor = (opening: string): Channel[] => {
    if (!pools.has(opening)) {
      const order = {
        script: `const OPENING = ${JSON.stringify(opening)};${script}`,
        ...TRIAL_LIMITS,
      };
      pools.set(opening, Array.from({ length: TRIALS_AT_ONCE }, () => processChannel(order)));
    }
    return pools.get(opening)!;
  };
  return (...scripts) =>
    poolFor(scripts.slice(0, -1).join("\n")).toSorted((a, b) => a.waiting - b.waiting)[0]
      .ask(scripts.at(-1)).catch(({ ending }: Stopped) => {
        throw new Error(
          ending === "too slow"
            ? `It was stopped after ${TRIAL_LIMITS.seconds} seconds of work.`
            : "It crashed, or ran out of memory.",
        );
      });
}
