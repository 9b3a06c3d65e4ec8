import type { JSX } from "preact";
import type { WorldName } from "../../../library/recipes.ts";
import { linkTo } from "../../shell/route.ts";
import { teacherToolsSlot } from "../../storage/teacher_tools.ts";
import { WORLD_ENTRIES } from "../../world/catalogue/mod.ts";

const TABS = [
  ...WORLD_ENTRIES.map(([name, { tab }]) => [name, tab]),
  ["exercises", "Exercises"],
  ["marking", "Marking"],
];

export function WorkshopTabs(
  { current }: { current: WorldName | "exercises" | "marking" },
): JSX.Element {
  return (
    <nav class="workshop-tabs" aria-label="Workshop">
      <h1 class="unseen">Workshop</h1>
      {TABS.filter(([path]) => path !== "marking" || path === current || teacherToolsSlot.value)
        .map(([path, title]) => (
          <a
            key={path}
            href={linkTo(`workshop/${path}`)}
            aria-current={path === current ? "page" : undefined}
          >
            {title}
          </a>
        ))}
    </nav>
  );
}
