import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { InputError } from "../../src/core/input_error.ts";
import { attendanceOf } from "../../src/live/attendance.ts";
import { StudentLink } from "../../src/live/links/student_link.ts";
import type { TeacherLink } from "../../src/live/links/teacher_link.ts";
import * as limits from "../../src/live/protocol/limits.ts";
import { turnoutIn, votesIn } from "../../src/live/votes/tally.ts";
import { classOf, Classroom, type Device } from "./classroom.ts";

const HOUR = 3_600_000;
const namesIn = ({ link }: Device<TeacherLink>) => link.record.students.map(({ name }) => name);
const sendRaw = (device: Device, message: unknown) =>
  device.socket!.connection.receive(
    typeof message === "string" ? message : JSON.stringify(message),
  );

Deno.test("a code is read as people type it, and a name loses what cannot be seen", async () => {
  const { classroom, teacher, code } = await classOf();
  classroom.addStudent(
    "  Zoë \t\u202eO'Neil ",
    ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}\n`,
  );
  await classroom.settle();
  assertEquals(namesIn(teacher), ["Zoë O'Neil"]);
  const link = new StudentLink(undefined, classroom.now);
  assertThrows(() => link.join(" ?! ", code), InputError, "Type your name");
  assertThrows(() => link.join("Ada", "ABC"), InputError, "has 6 letters");
});

Deno.test("too many wrong codes shut one address out for a while, but not those who have joined", async () => {
  const { classroom, teacher, code, students: [ada] } = await classOf("Ada");
  for (let guess = 0; guess < limits.MAX_WRONG_CODES_A_MINUTE; guess++) {
    classroom.addStudent("Eve", "AAAAAA", ada.address);
  }
  await classroom.settle();
  const [bo, cy] = [
    classroom.addStudent("Bo", code, ada.address),
    classroom.addStudent("Cy", code),
  ];
  classroom.reload(ada);
  await classroom.settle();
  assertStringIncludes(bo.link.refusal!, "too many wrong codes");
  assert(ada.link.isConnected && cy.link.isConnected);
  classroom.time += 60_000;
  bo.link.join("Bo", code);
  await classroom.settle();
  assertEquals(namesIn(teacher), ["Ada", "Cy", "Bo"]);
});

Deno.test("a class takes only so many students, and a removal makes room", async () => {
  const { classroom, teacher, code, students } = await classOf(
    ...Array.from({ length: limits.MAX_STUDENTS + 1 }, (_, at) => `Student ${at}`),
  );
  const last = students.at(-1)!;
  assertStringIncludes(last.link.refusal!, "The limit is 400 students");
  teacher.link.state({ type: "removal", student: students[0].link.view!.student, isRemoved: true });
  await classroom.settle();
  last.link.join("Last", code);
  await classroom.settle();
  assert(last.link.isConnected);
});

Deno.test("a lock and a removal outlast a restart, and a removed student's vote does not count", async () => {
  const { classroom, teacher, code, students: [ada, bo] } = await classOf("Ada", "Bo");
  const polling = classroom.ask(teacher, "question");
  await classroom.settle();
  for (const { link } of [ada, bo]) link.vote(polling.id, 1, "A");
  await classroom.settle();
  teacher.link.state({ type: "removal", student: bo.link.view!.student, isRemoved: true });
  teacher.link.state({ type: "door", isLocked: true });
  await classroom.settle();
  assertEquals(turnoutIn(teacher.link.record, polling.id, 1), "1 of 1 have voted.");
  classroom.restartServer();
  classroom.reload(teacher);
  // The students connect first, and wait for the teacher's page.
  classroom.devices.reverse();
  bo.link.join("bo", code);
  const cy = classroom.addStudent("Cy", code);
  await classroom.settle({ beats: 1 });
  assertStringIncludes(bo.link.refusal!, "removed you");
  assertStringIncludes(cy.link.refusal!, "locked");
  assert(ada.link.isConnected);
});

Deno.test("nothing is confirmed while the teacher's browser cannot store it", async () => {
  const { classroom, teacher, students: [{ link }] } = await classOf("Ada");
  classroom.addTeacher({ canStore: false });
  const { id: poll } = classroom.ask(teacher, "question");
  await classroom.settle();
  classroom.isDiskFull = true;
  link.vote(poll, 1, "A");
  link.handIn("exercises", "work");
  await classroom.settle({ beats: 5 });
  assertEquals(link.outcomeOf({ type: "vote", poll, round: 1 }), { isPending: true });
  assertEquals(link.outcomeOf({ type: "hand-in", task: "exercises" })!.problem, "It is full.");
  classroom.isDiskFull = false;
  await classroom.settle({ beats: 3 });
  assertEquals(link.view!.polls[0].votes[1], "A");
});

Deno.test("a vote after the round has closed is refused, and the earlier one stands", async () => {
  const { classroom, teacher, students: [{ link }] } = await classOf("Ada");
  const polling = classroom.ask(teacher, "question");
  await classroom.settle();
  link.vote(polling.id, 1, "A");
  link.vote(polling.id, 2, "A");
  await classroom.settle();
  polling.advance();
  link.vote(polling.id, 1, "B");
  await classroom.settle();
  assertStringIncludes(
    link.outcomeOf({ type: "vote", poll: polling.id, round: 1 })!.problem!,
    "had closed",
  );
  assertEquals(polling.bars.map(({ counts }) => counts[0]), [1, 0, 0]);
  assertEquals(votesIn(teacher.link.record, polling.id, 2), []);
});

Deno.test("a student cannot act as another, or as the teacher", async () => {
  const { classroom, teacher, students: [ada, bo] } = await classOf("Ada", "Bo");
  const polling = classroom.ask(teacher, "question");
  await classroom.settle();
  const [own, other] = [ada, bo].map(({ link }) => link.view!.student);
  sendRaw(ada, { type: "hello", secret: other, name: "Bo", code: "" });
  sendRaw(ada, { type: "vote", stamp: 1, poll: polling.id, round: 1, answer: "A", student: other });
  sendRaw(ada, {
    type: "hand-in",
    stamp: 1,
    task: "exercises",
    text: "work",
    student: other,
    name: "Bo",
  });
  await classroom.settle();
  assertEquals(teacher.link.record.all("vote").map(({ student }) => student), [own]);
  assertEquals([...classroom.disk.handIns.values()].map(({ student, name }) => [student, name]), [[
    own,
    "Ada",
  ]]);
  const facts = [{ type: "door", stamp: 1, isLocked: true }];
  sendRaw(ada, { type: "facts", identity: teacher.link.identity, facts, isVisible: true });
  await classroom.settle();
  assert(!teacher.link.record.isLocked);
  assertStringIncludes(ada.link.refusal!, "did not understand");
});

Deno.test("a message that is malformed, too long or too frequent gets its reason, and harms nobody else", async () => {
  const { classroom, students: [ada, bo] } = await classOf("Ada", "Bo");
  const vote = { type: "vote", stamp: 1, poll: "p", round: 1, answer: "A" };
  const cases: [unknown[], string][] = [
    ...["", "{", "null", "[]", { type: "constructor" }, { ...vote, round: 3 }, {
      ...vote,
      stamp: 1.5,
    }, { ...vote, answer: "A".repeat(4_001) }]
      .map((message): [unknown[], string] => [[message], "did not understand"]),
    [["x".repeat(limits.MAX_STUDENT_MESSAGE_CHARACTERS + 1)], "too long"],
    [Array(limits.MESSAGES_IN_A_BURST + 1).fill(vote), "too many messages"],
  ];
  for (const [messages, reason] of cases) {
    await classroom.settle();
    for (const message of messages) sendRaw(ada, message);
    await classroom.settle();
    assertStringIncludes(ada.link.refusal!, reason);
  }
  await classroom.settle({ beats: 2 });
  assert(ada.link.isConnected && bo.link.isConnected);
});

Deno.test("large hand-ins from a whole class wait their turn, and all arrive", async () => {
  const { classroom, teacher, students } = await classOf("A", "B", "C", "D", "E", "F");
  for (const { link } of students) link.handIn("exercises", "x".repeat(4_000_000));
  teacher.heard.length = 0;
  await classroom.settle();
  assertEquals(classroom.disk.handIns.size, 4);
  await classroom.settle({ beats: 4 });
  assertEquals(classroom.disk.handIns.size, 6);
  assertThrows(
    () => students[0].link.handIn("exercises", "é".repeat(3_000_000)),
    InputError,
    "4 MB",
  );
});

Deno.test("a restart carries a class on for twelve hours, and a second screen cannot open one", async () => {
  const { classroom, teacher, code, students: [ada] } = await classOf("Ada");
  for (const [hours, isSame] of [[11, true], [2, false]] as const) {
    classroom.time += hours * HOUR;
    classroom.restartServer();
    await classroom.settle({ beats: 1 });
    assertEquals([teacher.link.identity!.code === code, ada.link.isConnected], [isSame, isSame]);
  }
  assertStringIncludes(ada.link.refusal!, "has ended");
  const empty = new Classroom();
  const screen = empty.addTeacher({ canStore: false });
  await empty.settle();
  assertEquals([screen.link.isConnected, empty.room.current], [false, undefined]);
});

Deno.test("the room lists who asks for help, then who is stuck longest, whatever their clocks say", async () => {
  const { classroom, teacher, students: [, bo, cy, di] } = await classOf("Ada", "Bo", "Cy", "Di");
  classroom.disconnect(cy);
  cy.link = new StudentLink(cy.link.seat, () => classroom.time + 5 * HOUR);
  const run = async ({ link }: Device<StudentLink>, ...passes: boolean[]) => {
    const checks = passes.map((passed, at) => ({
      title: `Check ${at}`,
      group: "behaviour" as const,
      passed,
    }));
    link.moveTo("exercise");
    link.noteAttempt({
      path: "exercise",
      task: "Task",
      hintsSeen: 1,
      verdict: { passed: passes.every(Boolean), checks },
    });
    await classroom.settle({ beats: 1 });
    classroom.time += 57_000;
  };
  await run(bo, false, false);
  await run(cy, true, false);
  await run(bo, true, false);
  await run(cy, false, true);
  di.link.askForHelp(classroom.time);
  await classroom.settle({ beats: 1 });
  const room = () => attendanceOf(teacher.link.record, classroom.time);
  const minutes = room().map((
    { name, stuckFor },
  ) => [name, stuckFor && Math.round(stuckFor / 60_000)]);
  assertEquals(minutes, [["Di", undefined], ["Cy", 3], ["Bo", 2], ["Ada", undefined]]);
  assertEquals(room()[1].effort!.lastRun!.failing, ["Check 0"]);
  teacher.link.state({
    type: "help",
    student: room()[0].student,
    request: room()[0].help!.request,
  });
  await run(cy, true, true);
  assertEquals([di.link.seat!.helpSince, room().map(({ name }) => name)], [undefined, [
    "Bo",
    "Ada",
    "Cy",
    "Di",
  ]]);
});
