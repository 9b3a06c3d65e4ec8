import type { JSX } from "preact";
import { linkTo } from "../shell/route.ts";

const TABS = {
  forest: "Forest",
  shadowlife: "ShadowLife",
  lawn: "Lawn",
  exercises: "Exercises",
  marking: "Marking",
};

export function WorkshopTabs({ current }: { current: keyof typeof TABS }): JSX.Element {
  return (
    <nav class="workshop-tabs" aria-label="Workshop">
      <h1 class="unseen">Workshop</h1>
      {Object.entries(TABS).map(([path, title]) => (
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
