import { readProject } from "../../build/projects/project_folder.ts";
import { digestOf } from "../../build/bundling/digest.ts";
import { packFiles, SERVED_FOLDER_PATH, type ServedFolder } from "../../formats/project/packed.ts";
import { warn } from "../system/output.ts";
import { onSave } from "./on_save.ts";
import { LOOPBACK } from "./addresses.ts";
import type { ServerOptions } from "./server.ts";

/** Reads a project now and after each save. Gives the way to answer a page that asks for it. */
export async function watchProject(folder: string): Promise<ServerOptions["intercept"]> {
  const read = async (): Promise<ServedFolder> => {
    const { name, files } = await readProject(folder);
    const packed = packFiles(files);
    return { name, files: packed, edition: digestOf([JSON.stringify(packed)]) };
  };
  let served = await read();
  void onSave(folder, async () => {
    served = await read().catch(({ message }: Error) => {
      warn(message);
      return { ...served, violation: message, edition: digestOf([message]) };
    });
  });
  return ({ url }) => {
    const { pathname, hostname, searchParams } = new URL(url);
    // Under any other name, it is another site that has pointed its address at this computer.
    const isOurs = [LOOPBACK, "localhost"].includes(hostname);
    if (!isOurs || pathname !== `/${SERVED_FOLDER_PATH}`) return undefined;
    const headers = { "cache-control": "no-store" };
    return searchParams.get("known") === served.edition
      ? new Response(null, { status: 204, headers })
      : Response.json(served, { headers });
  };
}
