import { Channel } from "../../sandbox/channel/channel.ts";
import type { Listener, Port } from "../../sandbox/channel/port.ts";
import { workerPort } from "../../sandbox/channel/worker_port.ts";
import { AdviserLine, COMPILER_SECONDS } from "../../sandbox/compiling/adviser_line.ts";
import { recoverMissingPart } from "../shell/missing_part.ts";

/** The page's one compiler. It is fetched when the first question is asked, and then stays warm. */
export const compilerChannel: Channel = new Channel(openCompiler, { seconds: COMPILER_SECONDS });

export const adviser: AdviserLine = new AdviserLine(compilerChannel);

async function openCompiler(listener: Listener): Promise<Port> {
  const { COMPILER_SCRIPT } = await import("built:compiler").catch(recoverMissingPart);
  return workerPort(COMPILER_SCRIPT, listener);
}
