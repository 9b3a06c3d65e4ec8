import type { ProgramRequest, Reply } from "../../../runs/messages.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { connectEngine } from "../../world/engines.ts";

/** Runs a learner's code once, in a sandbox of its own. */
export async function askProgram(
  program: GuestProgram,
  request: Omit<ProgramRequest, "type">,
): Promise<Reply> {
  const connection = connectEngine({ program });
  const reply = await connection.send({ type: "program", ...request });
  connection.close();
  return reply;
}
