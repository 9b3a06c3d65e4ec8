import { GLOSSARY } from "built:lessons";
import type { JSX } from "preact";
import { RichText } from "../../prose/rich_text.tsx";

export function GlossaryPage(): JSX.Element {
  return (
    <div class="page">
      <h1>Glossary</h1>
      <div class="lesson-cards">
        {Object.values(GLOSSARY).map(({ title, html }) => (
          <section key={title} class="card stack">
            <h2>{title}</h2>
            <RichText html={html} />
          </section>
        ))}
      </div>
    </div>
  );
}
