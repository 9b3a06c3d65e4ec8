import { assertEquals } from "@std/assert";
import {
  deliveriesIn,
  dropOfHandIn,
  MARKING_FORMAT,
} from "../../src/app/screens/marking/marking_pile.ts";
import { withoutVotes } from "../../src/app/screens/marking/without_votes.ts";
import { storedAnswer } from "../../src/course/answers.ts";
import type { Lesson, Prediction } from "../../src/course/lesson.ts";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { ClassRecord } from "../../src/live/protocol/class_record.ts";
import type { Fact } from "../../src/live/protocol/facts.ts";
import { pollIdOf, type Round } from "../../src/live/protocol/poll.ts";
import { resultsOf } from "../../src/live/votes/vote_report.ts";
import { gatherClass, submissionsOf } from "../../src/marking/class/gather.ts";
import { classReport } from "../../src/marking/grades/class_report.ts";

const SUBJECT = { type: "prediction", lesson: "lesson", step: "step" } as const;
const POLL = pollIdOf(SUBJECT);
const idOf = (student: number) => String(student).padStart(32, "0");

/** One question, of which the option "right" is the answer, and a class that is voting on it. */
function ask(kind: Prediction["kind"] = "one") {
  const options = ["right", "wrong", "worse"].map((text) => (
    { text, isRight: text === "right", was: [] }
  ));
  const prediction = { kind, options } as unknown as Prediction;
  const steps = [{ key: "step", title: "Step", blocks: [{ type: "prediction", prediction }] }];
  const lessons = [{ slug: "lesson", title: "Lesson", steps } as unknown as Lesson];
  const answerOf = (text: string) =>
    storedAnswer(prediction, prediction.options.filter((it) => it.text === text));
  const record = new ClassRecord([
    { type: "poll", stamp: 1, poll: POLL, subject: SUBJECT, stage: "revealed" } as Fact,
  ]);
  return {
    ...{ lessons, record, answerOf },
    enrol: (student: number, name: string) =>
      record.take({ type: "student", stamp: 1, student: idOf(student), name }),
    vote: (student: number, round: Round, text: string) =>
      record.take({
        type: "vote",
        stamp: 1,
        poll: POLL,
        round,
        student: idOf(student),
        answer: answerOf(text),
      }),
    showHands: (round: Round, text: string, count: number) =>
      record.take({
        type: "hands",
        stamp: 1,
        poll: POLL,
        round,
        hands: [{ answer: answerOf(text), count }],
      }),
    result: () => resultsOf(record, lessons)[0],
  };
}

Deno.test("a question is judged on each student's last vote, and on the last show of hands", () => {
  const { vote, showHands, result } = ask();
  for (const student of [0, 1]) vote(student, 2, "right");
  for (let student = 0; student < 28; student++) vote(student, 1, student < 25 ? "wrong" : "right");
  assertEquals(result().inTheEnd, { right: 5, outOf: 28 });
  assertEquals(result().error, { words: "wrong", count: 23 });
  showHands(1, "wrong", 4);
  assertEquals(result().inTheEnd, { right: 5, outOf: 32 });
  showHands(2, "right", 3);
  assertEquals(result().inTheEnd, { right: 8, outOf: 31 });
});

Deno.test("the report says when it cannot judge hands", () => {
  const { vote, showHands, result } = ask("several");
  showHands(1, "right", 9);
  assertEquals([result().inTheEnd, result().leavesOutHands], [undefined, true]);
  vote(0, 1, "wrong");
  assertEquals([result().inTheEnd, result().leavesOutHands], [{ right: 0, outOf: 1 }, true]);
});

Deno.test("a vote is not counted again as a prediction in its student's hand-in", async () => {
  const { enrol, vote, answerOf, record, lessons } = ask();
  for (const student of [0, 1, 2, 3]) enrol(student, "Ada");
  vote(0, 1, "worse");
  vote(0, 2, "wrong");
  // The second student had answered at home. The third did not vote, and the fourth was removed.
  vote(1, 1, "right");
  vote(3, 1, "wrong");
  record.take({ type: "removal", stamp: 1, student: idOf(3), isRemoved: true });
  const text = writeHandIn("Ada", {}, { predictions: { lesson: { step: answerOf("wrong") } } });
  const drops = [0, 1, 2, 3].map((student) =>
    dropOfHandIn(
      { type: "hand-in", student: idOf(student), name: "Ada", task: "exercises", stamp: 1, text },
      MARKING_FORMAT.initial,
    )
  );
  const rows = submissionsOf(await gatherClass(deliveriesIn({ drops, exercise: "" }), { ids: [] }));
  const countsWith = (records: ClassRecord[]) =>
    classReport(withoutVotes(rows, records), [], [], lessons).predictions
      .map(({ count, outOf }) => [count, outOf]);
  assertEquals([countsWith([]), countsWith([record])], [[[4, 4]], [[3, 3]]]);
});

Deno.test("nor is it counted again in a hand-in from a later class, or in a file", async () => {
  const { enrol, vote, answerOf, record, lessons } = ask();
  for (const [student, name] of ["Ada", "Bo", "Cy"].entries()) {
    enrol(student, name);
    vote(student, 1, name === "Cy" ? "right" : "wrong");
  }
  // Cy had answered at home, and Di was not in the class.
  const textOf = (name: string) =>
    writeHandIn(name, {}, { predictions: { lesson: { step: answerOf("wrong") } } });
  const later = ["ada", "Cy", "Di"].map((name, at) => {
    const sender = { student: idOf(10 + at), name };
    const handIn = { type: "hand-in", task: "exercises", stamp: 1, text: textOf(name) } as const;
    return dropOfHandIn({ ...handIn, ...sender }, MARKING_FORMAT.initial);
  });
  const bytes = new TextEncoder().encode(textOf("Bo"));
  const path = "xubo_12_34_Bo.hand-in.json";
  const deliveries = [
    ...deliveriesIn({ drops: later, exercise: "" }),
    { files: [{ path, size: bytes.length, read: () => bytes }] },
  ];
  const rows = submissionsOf(await gatherClass(deliveries, { ids: [] }));
  const countWith = (records: ClassRecord[]) =>
    classReport(withoutVotes(rows, records), [], [], lessons).predictions[0].count;
  assertEquals([countWith([]), countWith([record])], [4, 2]);
});
