import process from "node:process";
import { buildSite } from "../../build/site/build_site.ts";
import { warn } from "../system/output.ts";
import type { ClassSites, SitesOrder } from "./class_sites.ts";

process.once("message", async (order: SitesOrder) => {
  const result = await sitesFor(order).catch(({ message }: Error) => message);
  process.send!(result);
});

/** The folder is read once. To reload a class's pages on each save would disturb their work. */
async function sitesFor({ lessonFolder, holdsHiddenChecks }: SitesOrder): Promise<ClassSites> {
  if (lessonFolder === undefined) {
    const site = await buildSite();
    return { teacher: site, students: site };
  }
  const { ModuleBuilder } = await import("../../build/site/module_builder.ts");
  const { assembleSite } = await import("../../build/site/assemble.ts");
  const builder = new ModuleBuilder();
  const course = await builder.readTeacherLessons(lessonFolder);
  [...course.warnings, ...course.mistakes].forEach(warn);
  const forTeacher = { isForTeacher: true, holdsHiddenChecks };
  return {
    teacher: await assembleSite(await builder.modules(course, undefined, forTeacher)),
    students: await assembleSite(await builder.modules(course)),
  };
}
