import { EXERCISES } from "built:exercises";
import type { JSX } from "preact";
import { WORLD_NAMES, type WorldName } from "../../../library/recipes.ts";
import { Problem } from "../../shell/problem.tsx";
import type { ScreenProps } from "../../shell/route.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { loadLargeEntries } from "../../storage/browser_store.ts";
import { unpackCode } from "./code_links.ts";

/** `#/workshop`, and below it a world, `exercises`, one exercise, or `marking`. */
export function Screen(
  { route: { parts: [, part = "forest", id], query } }: ScreenProps,
): JSX.Element {
  const code = query.get("code");
  const page = useLoaded(() => pageFor(part, id, code), `${part}/${id}?${code}`);
  return <>{page}</>;
}

async function pageFor(
  part: string,
  id: string | undefined,
  code: string | null,
): Promise<JSX.Element> {
  const world = WORLD_NAMES.find((name) => name === part);
  if (world) return await workbenchFor(world, code);
  if (part === "marking") {
    const { MarkingPage } = await import("../marking/marking_page.tsx");
    await loadLargeEntries();
    await (await import("../marking/page_tasks.ts")).loadCoursesToMark();
    return <MarkingPage />;
  }
  if (part === "exercises" && id === undefined) {
    const { ExerciseList } = await import("./exercises/exercise_list.tsx");
    return <ExerciseList />;
  }
  const exercise = EXERCISES.find((it) => part === "exercises" && it.id === id);
  if (exercise) {
    const { ExercisePage } = await import("./exercises/exercise_view.tsx");
    return <ExercisePage key={id} exercise={exercise} />;
  }
  return (
    <Problem title="There is no such page" back="workshop">
      Nothing in the workshop is called “{id ?? part}”.
    </Problem>
  );
}

async function workbenchFor(world: WorldName, code: string | null): Promise<JSX.Element> {
  const { Workbench } = await import("./workbench.tsx");
  try {
    const linked = code === null ? undefined : await unpackCode(code);
    return <Workbench key={`${world} ${code}`} world={world} linked={linked} />;
  } catch (error) {
    return (
      <Problem title="This link cannot be opened" back={`workshop/${world}`}>
        {(error as Error).message}
      </Problem>
    );
  }
}
