import type { JSX } from "preact";
import { classReport, type Stumble } from "../../../marking/grades/class_report.ts";
import { MarkedWords } from "../../shell/marked_words.tsx";
import { linkTo } from "../../shell/route.ts";
import type { MarkedClass } from "./use_marking.ts";
import { markable } from "./page_tasks.ts";
import { type VotedClass, VoteResults } from "./vote_results.tsx";
import { withoutVotes } from "./without_votes.ts";

/** Where the class as a whole went wrong, and the step that answers each. */
export function ReportView(
  { marked, classes }: { marked?: MarkedClass; classes: readonly VotedClass[] },
): JSX.Element {
  return (
    <div class="class-report">
      {classes.map((voted) => <VoteResults key={voted.stored.identity.id} {...voted} />)}
      {marked && <HandInReport {...{ marked, classes }} />}
    </div>
  );
}

function HandInReport(
  { marked, classes }: { marked: MarkedClass; classes: readonly VotedClass[] },
): JSX.Element {
  const { checks, predictions, misconceptions } = classReport(
    withoutVotes(marked.submissions, classes.map(({ record }) => record)),
    marked.marks,
    marked.tasks,
    markable.lessons,
  );
  return (
    <>
      <Stumbles
        title="The misconceptions that practice shows"
        stumbles={misconceptions}
        none="None. Practice comes in hand-in files, and a belief counts once a student has shown it twice."
      />
      <Stumbles
        title="The checks most often failed"
        stumbles={checks}
        none="No code that ran failed a check."
      />
      <Stumbles
        title="The wrong predictions most often chosen"
        stumbles={predictions}
        none={classes.length > 0
          ? "None, apart from the votes above."
          : "None. Predictions come in hand-in files, and not with plain code."}
      />
    </>
  );
}

function Stumbles(
  { title, stumbles, none }: { title: string; stumbles: readonly Stumble[]; none: string },
): JSX.Element {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {stumbles.length === 0 && <p class="faint">{none}</p>}
      {stumbles.map(({ about, words, count, outOf, step }, at) => (
        <div key={at} class="stumble">
          <b>{count} of {outOf}</b>
          <p>
            <MarkedWords text={words} />
          </p>
          <meter value={count} max={outOf} aria-hidden="true" />
          <p class="faint">
            {about}
            {step && (
              <>
                {" · "}
                <a href={linkTo(step.route)}>{step.title}</a>
              </>
            )}
          </p>
        </div>
      ))}
    </section>
  );
}
