import type { ProgramRequest, Reply, TestRequest } from "../../../runs/messages.ts";
import type { GuestProgram } from "../../../xray/source_index.ts";
import { connectEngine } from "../../world/engines.ts";

/** Runs a learner's code once, in a sandbox of its own. */
export async function askProgram(
  program: GuestProgram,
  request: ProgramRequest | TestRequest,
): Promise<Reply> {
  const connection = connectEngine({ program });
  const reply = await connection.send(request);
  connection.close();
  return reply;
}
