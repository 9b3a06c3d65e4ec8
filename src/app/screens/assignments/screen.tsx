import { ASSIGNMENTS } from "built:exercises";
import type { JSX } from "preact";
import { Problem } from "../../shell/problem.tsx";
import type { ScreenProps } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { loadLargeEntries } from "../../storage/browser_store.ts";
import { AssignmentList } from "./assignment_list.tsx";

/** `#/assignments`, and `#/assignments/ID/STAGE`. */
export function Screen(
  { route: { parts: [, id, stage = "1"], query } }: ScreenProps,
): JSX.Element | null {
  const isLoaded = useLoaded(() => loadLargeEntries().then(() => true), 0);
  const page = useLoaded(
    () => id === undefined ? undefined : import("./assignment_page.tsx"),
    id === undefined,
  );
  if (!isLoaded) return null;
  if (id === undefined) return <AssignmentList />;
  const assignment = ASSIGNMENTS.find((it) => it.id === id);
  if (assignment?.stages[Number(stage) - 1] === undefined) {
    return (
      <Problem title="There is no such page" back="assignments">
        {assignment
          ? `${assignment.title} has stages 1 to ${assignment.stages.length}.`
          : `No assignment is called “${id}”.`}
      </Problem>
    );
  }
  return page
    ? (
      <page.AssignmentPage
        key={id}
        assignment={assignment}
        stage={Number(stage)}
        firstFile={query.get("file") ?? undefined}
      />
    )
    : null;
}
