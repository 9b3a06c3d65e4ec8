import type { JSX } from "preact";
import { Problem } from "../../shell/problem.tsx";
import type { ScreenProps } from "../../shell/route.ts";
import { useFileDrop } from "../../shell/use_file_drop.ts";
import { DraftScreen } from "./draft_screen.tsx";
import { PuzzleScreen } from "./puzzle_screen.tsx";
import { PUZZLES } from "./puzzles.ts";
import { openWorldFile } from "./source.ts";
import { SourceScreen } from "./source_screen.tsx";

export function Screen({ route }: ScreenProps): JSX.Element {
  useFileDrop(openWorldFile);
  if (route.query.has("draft")) return <DraftScreen route={route} />;
  const id = route.query.get("puzzle");
  if (id === null) return <SourceScreen route={route} />;
  const puzzle = PUZZLES.find((candidate) => candidate.id === id);
  return puzzle
    ? <PuzzleScreen route={route} puzzle={puzzle} />
    : <Problem title="There is no such puzzle" back="shadowlife">None is called “{id}”.</Problem>;
}
