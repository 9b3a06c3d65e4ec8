import { warn } from "../system/output.ts";
import { assembleSite } from "../../build/site/assemble.ts";
import type { Site } from "../../build/site/build_site.ts";
import { ModuleBuilder } from "../../build/site/module_builder.ts";

/** An editor's save is several events in a row. */
const SETTLE_MILLISECONDS = 150;

/** Builds the site with a teacher's folder, and again on each save. Gives the way to the latest. */
export async function watchLessons(folder: string): Promise<() => Site> {
  const builder = new ModuleBuilder();
  const build = async (): Promise<Site> => {
    const course = await builder.readTeacherLessons(folder);
    const edition = String(Date.now());
    const site = new Map(await assembleSite(await builder.modules(course, edition)));
    course.mistakes.forEach(warn);
    warn(
      `Lessons read from ${folder}: ${course.lessons.length}. Mistakes: ${course.mistakes.length}.`,
    );
    return site.set("edition.txt", edition);
  };
  let site = await build();
  let building = Promise.resolve();
  const rebuild = (): void => {
    building = building.then(async () => void (site = await build())).catch((error) =>
      warn(error.message)
    );
  };
  void (async () => {
    let settling: ReturnType<typeof setTimeout> | undefined;
    for await (const { kind } of Deno.watchFs(folder, { recursive: true })) {
      if (kind === "access") continue;
      clearTimeout(settling);
      settling = setTimeout(rebuild, SETTLE_MILLISECONDS);
    }
  })();
  return () => site;
}
