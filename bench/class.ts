import { effect } from "@preact/signals";
import { writeHandIn } from "../src/formats/hand_in.ts";
import type { StudentLink } from "../src/live/links/student_link.ts";
import type { TeacherLink } from "../src/live/links/teacher_link.ts";
import { type Round, ROUNDS } from "../src/live/protocol/poll.ts";
import { CLASS_PATHS } from "../src/live/protocol/roles.ts";
import { Polling } from "../src/live/votes/polling.ts";
import { votesIn } from "../src/live/votes/tally.ts";
import { BALLOT } from "../tests/live/classroom.ts";
import {
  simulatedStudent,
  simulatedTeacher,
  startClass,
  until,
} from "../tests/support/class_server.ts";
import { type Benchmark, requireSame } from "./benchmark.ts";

const STUDENTS = 300;
const QUESTIONS = 8;
const HAND_IN_CHARACTERS = 20_000;
const ALLOWANCE_MILLISECONDS = 250;
const ALLOWANCE_MEGABYTES = 300;
const PERCENTILE = 0.95;
const NANOSECONDS_PER_MILLISECOND = 1e6;

interface Cost {
  readonly wait: number;
  readonly processorTime: number;
  readonly megabytes: number;
}

/** Of all its threads, in milliseconds. Like the next, this needs Linux. */
function processorTimeOf(pid: number): number {
  const times = [...Deno.readDirSync(`/proc/${pid}/task`)]
    .map(({ name }) => parseInt(Deno.readTextFileSync(`/proc/${pid}/task/${name}/schedstat`)));
  return times.reduce((sum, time) => sum + time) / NANOSECONDS_PER_MILLISECOND;
}

function peakMegabytesOf(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))![1]) / 1_024;
}

/** Everybody votes in the same instant. Returns how long each vote took to reach the teacher. */
async function voteTogether(
  teacher: TeacherLink,
  students: readonly StudentLink[],
  polling: Polling,
  round: Round,
): Promise<number[]> {
  const pollOf = ({ view }: StudentLink) => view!.polls.find(({ id }) => id === polling.id);
  for (const student of students) await until(() => pollOf(student)?.stage === polling.stage);
  const waits: number[] = [];
  const start = performance.now();
  const stop = effect(() => {
    const count = votesIn(teacher.record, polling.id, round).length;
    while (waits.length < count) waits.push(performance.now() - start);
  });
  students.forEach((student, at) => student.vote(polling.id, round, "ABC"[at % 3]));
  for (const student of students) await until(() => pollOf(student)!.votes[round]);
  stop();
  requireSame([waits.length, teacher.isConnected], [students.length, true]);
  return waits;
}

/** What each student's page does once it has joined. */
async function fetchWholeApp(url: string): Promise<void> {
  for (const part of await (await fetch(url + CLASS_PATHS.parts)).json()) {
    await (await fetch(url + part)).body!.pipeTo(new WritableStream());
  }
}

async function costOfLesson(size: number, { fetchesApp = false } = {}): Promise<Cost> {
  await using server = await startClass();
  using pages = new DisposableStack();
  const { link: teacher, handIns } = pages.use(await simulatedTeacher(server));
  const timeBefore = processorTimeOf(server.pid);
  const students = await Promise.all(
    Array.from(
      { length: size },
      async (_, at) =>
        pages.use(await simulatedStudent(server, `Student ${at}`, teacher.identity!.code)).link,
    ),
  );
  if (fetchesApp) await Promise.all(students.map(() => fetchWholeApp(server.url)));
  const waits: number[] = [];
  for (let number = 1; number <= QUESTIONS; number++) {
    const path = `lessons/lesson/${number}`;
    const polling = new Polling(
      teacher,
      { type: "prediction", lesson: "lesson", step: path },
      BALLOT,
    );
    polling.open();
    teacher.state({
      type: "lead",
      lead: {
        path,
        title: path,
        poll: polling.id,
        lesson: { slug: "lesson", number, firstNumber: 1 },
      },
    });
    for (const student of students) {
      student.moveTo(path);
      student.sendStatus();
    }
    for (const round of ROUNDS) {
      waits.push(...await voteTogether(teacher, students, polling, round));
      polling.advance();
      if (round === 1) polling.advance();
    }
  }
  const work = writeHandIn("A student", { exercise: "x".repeat(HAND_IN_CHARACTERS) });
  for (const student of students) student.handIn("exercises", work);
  for (const student of students) {
    await until(() => !student.outcomeOf({ type: "hand-in", task: "exercises" })!.isPending);
  }
  requireSame(handIns.length, size);
  return {
    wait: waits.sort((a, b) => a - b)[Math.floor(waits.length * PERCENTILE)],
    processorTime: processorTimeOf(server.pid) - timeBefore,
    megabytes: peakMegabytesOf(server.pid),
  };
}

let large: Cost;

export const benchmarks: readonly Benchmark[] = [{
  name: "A vote of 300 reaches the teacher, against 250 ms",
  target: 1,
  measure: async () => {
    large = await costOfLesson(STUDENTS);
    return { subject: large.wait, baseline: ALLOWANCE_MILLISECONDS };
  },
}, {
  name: "The server's processor time, 300 students against 30",
  target: 12,
  measure: async () => ({
    subject: large.processorTime,
    baseline: (await costOfLesson(STUDENTS / 10)).processorTime,
  }),
}, {
  name: "Its memory as they also fetch the app, against 300 MB",
  target: 1,
  unit: "MB",
  measure: async () => ({
    subject: (await costOfLesson(STUDENTS, { fetchesApp: true })).megabytes,
    baseline: ALLOWANCE_MEGABYTES,
  }),
}];
