import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { attendanceOf, commonFailures } from "../../src/live/attendance.ts";
import { StudentLink } from "../../src/live/links/student_link.ts";
import type { TeacherLink } from "../../src/live/links/teacher_link.ts";
import { turnoutIn, votesIn } from "../../src/live/votes/tally.ts";
import { classOf, type Classroom, type Device } from "./classroom.ts";

const namesIn = ({ link }: Device<TeacherLink>) => link.record.students.map(({ name }) => name);

/** A page closes its socket when it leaves. */
async function leave(classroom: Classroom, student: Device<StudentLink>) {
  student.link.leave();
  await classroom.settle();
  classroom.disconnect(student);
}

Deno.test("one browser has one vote, whatever names it joins with", async () => {
  const { classroom, teacher, code, students: [ada] } = await classOf("Ada", "Bo");
  const { id } = classroom.ask(teacher, "question");
  for (const [name, answer] of [["Eve", "A"], ["Mal", "B"], ["Ada", "C"]]) {
    await leave(classroom, ada);
    ada.link.join(name, code);
    await classroom.settle();
    ada.link.vote(id, 1, answer);
    await classroom.settle();
    assertEquals(namesIn(teacher), ["Bo", name]);
    assertEquals(votesIn(teacher.link.record, id, 1), [answer]);
  }
});

Deno.test("a student who leaves is no longer waited for, and their vote still counts", async () => {
  const { classroom, teacher, students: [ada, bo] } = await classOf("Ada", "Bo", "Cy");
  const { id } = classroom.ask(teacher, "question");
  await classroom.settle();
  ada.link.vote(id, 1, "A");
  await classroom.settle();
  await leave(classroom, ada);
  await leave(classroom, bo);
  classroom.restartServer();
  await classroom.settle({ beats: 1 });
  assertEquals(namesIn(teacher), ["Cy"]);
  assertEquals(turnoutIn(teacher.link.record, id, 1), "1 of 2 have voted.");
});

Deno.test("a student who has voted and left is listed last, until the teacher removes them", async () => {
  const { classroom, teacher, code, students: [ada, bo] } = await classOf("Ada", "Bo", "Cy");
  const { id } = classroom.ask(teacher, "question");
  await classroom.settle();
  ada.link.vote(id, 1, "A");
  ada.link.askForHelp(classroom.time);
  await classroom.settle({ beats: 1 });
  await leave(classroom, ada);
  await leave(classroom, bo);
  // She comes back in a private window, and so has a second vote.
  const again = classroom.addStudent("Ada", code);
  await classroom.settle();
  again.link.vote(id, 1, "B");
  await classroom.settle();
  const room = () => attendanceOf(teacher.link.record, classroom.time);
  assertEquals(room().map(({ name, hasLeft, tag, help }) => [name, hasLeft, !!tag, help]), [
    ["Ada", false, true, undefined],
    ["Cy", false, false, undefined],
    ["Ada", true, true, undefined],
  ]);
  teacher.link.state({ type: "removal", student: room()[2].student, isRemoved: true });
  assertEquals([room().length, votesIn(teacher.link.record, id, 1)], [2, ["B"]]);
});

Deno.test("a locked class lets a student back in, but not under another name", async () => {
  const { classroom, teacher, code, students: [ada] } = await classOf("Ada");
  teacher.link.state({ type: "door", isLocked: true });
  await leave(classroom, ada);
  ada.link.join("Eve", code);
  await classroom.settle();
  assertStringIncludes(ada.link.refusal!, "locked");
  ada.link.join("ada", code);
  await classroom.settle();
  assertEquals(namesIn(teacher), ["ada"]);
});

Deno.test("a student who was removed for their name can join with a better one", async () => {
  const { classroom, teacher, code, students: [ada] } = await classOf("Nonsense");
  teacher.link.state({ type: "removal", student: ada.link.view!.student, isRemoved: true });
  await classroom.settle();
  ada.link.join("Ada", code);
  await classroom.settle();
  assertEquals(namesIn(teacher), ["Ada"]);
});

Deno.test("the next group at the same computer is another student, even with the same name", async () => {
  const { classroom, teacher, students: [{ link }] } = await classOf("Ada");
  const earlier = link.view!.student;
  link.handIn("exercises", "first");
  await classroom.settle();
  teacher.link.endClass();
  await classroom.settle();
  link.join("Ada", teacher.link.identity!.code);
  await classroom.settle();
  link.handIn("exercises", "second");
  await classroom.settle();
  assertNotEquals(link.view!.student, earlier);
  assertEquals([...classroom.disk.handIns.values()].map(({ text }) => text), ["first", "second"]);
});

Deno.test("a student is told of a hand-in that the end of the class cut off", async () => {
  const { classroom, teacher, students: [ada] } = await classOf("Ada");
  classroom.disconnect(ada);
  ada.link.handIn("exercises", "work");
  teacher.link.endClass();
  await classroom.settle();
  assertEquals(classroom.disk.handIns.size, 0);
  const { problem } = ada.link.outcomeOf({ type: "hand-in", task: "exercises" })!;
  assertStringIncludes(problem!, "before it was confirmed");
});

Deno.test("when a student closes a second tab, the room shows where their first tab is", async () => {
  const { classroom, teacher, code, students: [ada] } = await classOf("Ada");
  ada.link.moveTo("first");
  const tab = classroom.addStudent("Ada", code);
  tab.link = new StudentLink(ada.link.seat, classroom.now);
  tab.link.moveTo("second");
  const paths = () => attendanceOf(teacher.link.record, classroom.time).map(({ path }) => path);
  await classroom.settle({ beats: 1 });
  assertEquals(paths(), ["second"]);
  classroom.disconnect(classroom.devices.pop()!);
  await classroom.settle({ beats: 1 });
  assertEquals(paths(), ["first"]);
});

Deno.test("a class that works alone is not led, until the teacher leads it again", async () => {
  const { classroom, teacher, students: [{ link }] } = await classOf("Ada");
  teacher.link.state({ type: "working alone", isWorkingAlone: true });
  const polling = classroom.ask(teacher, "question");
  await classroom.settle();
  assertEquals([link.view!.lead, polling.nextStage], [undefined, "revealed"]);
  teacher.link.state({ type: "working alone", isWorkingAlone: false });
  await classroom.settle();
  assertEquals([link.view!.lead!.poll, polling.nextStage], [polling.id, "discussion"]);
});

Deno.test("a vote that a stray click closed can be opened again, but not once it is revealed", async () => {
  const { classroom, teacher, students: [{ link }] } = await classOf("Ada");
  const polling = classroom.ask(teacher, "question");
  polling.advance();
  polling.goBack();
  await classroom.settle();
  link.vote(polling.id, 1, "A");
  await classroom.settle();
  assertEquals(link.view!.polls[0].votes[1], "A");
  polling.reveal();
  polling.goBack();
  assert(polling.isRevealed);
});

Deno.test("the room says which checks fail for the most students", async () => {
  const { classroom, teacher, students } = await classOf("Ada", "Bo", "Cy", "Di");
  const failing = [["Task", "x", "y"], ["Task", "y", "z"], ["Task", "x", "y"], ["Other", "z"]];
  for (const [at, [task, ...titles]] of failing.entries()) {
    const checks = titles.map((title) => ({ title, group: "behaviour" as const, passed: false }));
    students[at].link.moveTo(task);
    students[at].link.noteAttempt({
      path: task,
      task,
      hintsSeen: 0,
      verdict: { passed: false, checks },
    });
  }
  await classroom.settle({ beats: 1 });
  assertEquals(commonFailures(attendanceOf(teacher.link.record, classroom.time)), [
    { task: "Task", check: "y", count: 3 },
    { task: "Task", check: "x", count: 2 },
  ]);
});

Deno.test("Back does not reopen the first vote once somebody has voted again", async () => {
  const { classroom, teacher, students: [{ link }] } = await classOf("Ada");
  const polling = classroom.ask(teacher, "question");
  polling.advance();
  polling.advance();
  await classroom.settle();
  assert(polling.canGoBack);
  link.vote(polling.id, 2, "A");
  await classroom.settle();
  assert(!polling.canGoBack);
});

Deno.test("an answer that was revealed in a rehearsal is hidden from the class that joins later", async () => {
  const { classroom, teacher, code } = await classOf();
  const polling = classroom.ask(teacher, "question");
  polling.advance();
  assert(polling.isRevealed);
  const { link } = classroom.addStudent("Ada", code);
  await classroom.settle();
  assertEquals([link.view!.polls[0].stage, polling.stage], ["first vote", "first vote"]);
});

Deno.test("a class does not vote on an answer that it was shown while it worked alone", async () => {
  const { classroom, teacher, students: [ada] } = await classOf("Ada");
  teacher.link.state({ type: "working alone", isWorkingAlone: true });
  const polling = classroom.ask(teacher, "question");
  polling.advance();
  teacher.link.state({ type: "working alone", isWorkingAlone: false });
  await classroom.settle();
  assertEquals([ada.link.view!.polls[0].stage, polling.stage], ["revealed", "revealed"]);
});

Deno.test("code that was sent under one name is not offered under the next", async () => {
  const { classroom, teacher, code, students: [ada] } = await classOf("Ada");
  const hasCode = () => attendanceOf(teacher.link.record, 0)[0].sentCode !== undefined;
  ada.link.sendCode({ files: { "a.ts": "// By Ada" }, isProject: false });
  await classroom.settle();
  assert(hasCode());
  await leave(classroom, ada);
  ada.link.join("Cy", code);
  await classroom.settle();
  assert(!hasCode());
});
