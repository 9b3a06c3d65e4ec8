import type { JSX } from "preact";
import type { Lesson } from "../../../course/lesson.ts";
import { RichText } from "../../prose/rich_text.tsx";

export function Aims({ lesson }: { lesson: Lesson }): JSX.Element | null {
  if (lesson.aimsHtml.length === 0) return null;
  return (
    <section class="aims">
      <h3>By the end you can</h3>
      <ul>
        {lesson.aimsHtml.map((html) => (
          <li key={html}>
            <RichText inline html={html} />
          </li>
        ))}
      </ul>
    </section>
  );
}
