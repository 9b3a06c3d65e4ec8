import { warn } from "../system/output.ts";
import { assembleSite } from "../../build/site/assemble.ts";
import type { Site } from "../../build/site/build_site.ts";
import { ModuleBuilder, type SiteOptions } from "../../build/site/module_builder.ts";
import { onSave } from "./on_save.ts";

/** Builds the site with a teacher's folder, and again on each save. Gives the way to the latest. */
export async function watchLessons(folder: string, options: SiteOptions): Promise<() => Site> {
  const builder = new ModuleBuilder(options);
  const build = async (): Promise<Site> => {
    const course = await builder.readTeacherLessons(folder);
    const edition = String(Date.now());
    const site = new Map(await assembleSite(await builder.modules(course, edition)));
    [...course.warnings, ...course.mistakes].forEach(warn);
    warn(
      `Lessons read from ${folder}: ${course.lessons.length}. Mistakes: ${course.mistakes.length}.`,
    );
    return site.set("edition.txt", edition);
  };
  let site = await build();
  void onSave(
    folder,
    () => build().then((built) => void (site = built), (error) => warn(error.message)),
  );
  return () => site;
}
