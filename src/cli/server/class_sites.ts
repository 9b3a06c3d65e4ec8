import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Site } from "../../build/site/build_site.ts";

export interface ClassSites {
  /** It may have notes and hidden checks in it. */
  readonly teacher: Site;
  readonly students: Site;
}

export interface SitesOrder {
  readonly lessonFolder: string | undefined;
  readonly holdsHiddenChecks: boolean;
}

/** Builds in another process, because the compiler would hold hundreds of megabytes for the whole lesson. */
export async function buildClassSites(order: SitesOrder): Promise<ClassSites> {
  const script = fileURLToPath(new URL("./class_sites_process.ts", import.meta.url));
  const builder = fork(script, { serialization: "advanced" });
  builder.send(order);
  const [result] = await Promise.race([
    once(builder, "message"),
    once(builder, "exit").then(() => ["The app could not be built."]),
  ]);
  builder.kill();
  if (typeof result === "string") throw new Error(result);
  return result;
}
