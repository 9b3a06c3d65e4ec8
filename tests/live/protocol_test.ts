import { assert, assertEquals } from "@std/assert";
import { Random } from "../../src/core/random.ts";
import type { StudentLink } from "../../src/live/links/student_link.ts";
import { openRoundAt, type Round, ROUNDS } from "../../src/live/protocol/poll.ts";
import { votesIn } from "../../src/live/votes/tally.ts";
import { classOf, type Device } from "./classroom.ts";

const SEEDS = 60;
const EVENTS = 1_200;
const NAMES = ["Ada", "Ada", "Bo", "Cy"];

/** What one student did and was told about one round, kept by the test and not by the product. */
interface Diary {
  readonly poll: string;
  readonly round: Round;
  readonly student: Device<StudentLink>;
  readonly cast: string[];
  /** The last of them that the student's screen called counted. */
  confirmed: number;
  /** The one that the screen showed a moment ago. */
  shown: number;
}

async function stormyLesson(seed: number, seen: Record<string, number>) {
  const random = new Random(seed);
  const { classroom, teacher, students } = await classOf(...NAMES);
  const otherPages = [classroom.addTeacher(), classroom.addTeacher({ canStore: false })];
  const ids = students.map(({ link }) => link.view!.student);
  const diaries = new Map<string, Diary>();
  const handIns = students.map(() => ({ sent: [] as string[], confirmed: -1, isAwaited: false }));
  const steps = ["step 0"];
  classroom.ask(teacher, steps[0]);

  const vote = (at: number) => {
    const { view } = students[at].link;
    const poll = view!.polls.find(({ id }) => id === view!.lead?.poll);
    const round = poll && openRoundAt(poll.stage);
    if (!round) return;
    const key = `${poll.id} ${round} ${at}`;
    if (!diaries.has(key)) {
      diaries.set(key, {
        poll: poll.id,
        round,
        student: students[at],
        cast: [],
        confirmed: -1,
        shown: -1,
      });
    }
    const { cast } = diaries.get(key)!;
    cast.push(`${random.pick([..."ABC"])} by ${ids[at]} ${key} ${cast.length}`);
    students[at].link.vote(poll.id, round, cast.at(-1)!);
  };
  const handIn = (at: number) => {
    handIns[at].sent.push(`work ${handIns[at].sent.length}`);
    handIns[at].isAwaited = true;
    students[at].link.handIn("exercises", handIns[at].sent.at(-1)!);
  };
  const click = () => {
    const polling = classroom.ask(teacher, steps.at(-1)!);
    if (!polling.isRevealed) return polling.advance();
    steps.push(`step ${steps.length}`);
    classroom.ask(teacher, steps.at(-1)!);
  };
  const shownTo = ({ student, poll, round }: Diary) =>
    student.link.view!.polls.find(({ id }) => id === poll)?.votes[round];

  /** Whatever a student has been told is stored really is, at this very moment. */
  const checkPromises = () => {
    const stored = classroom.storedRecord;
    for (const diary of diaries.values()) {
      const { poll, round, student: { link }, cast } = diary;
      const outcome = link.outcomeOf({ type: "vote", poll, round });
      const hasReceipt = outcome?.isPending === false && outcome.problem === undefined;
      diary.confirmed = Math.max(
        diary.confirmed,
        hasReceipt ? cast.length - 1 : cast.indexOf(shownTo(diary)!),
      );
      const shown = cast.indexOf(shownTo(diary)!);
      assert(shown < 0 || shown >= diary.shown, "A screen has gone back to an earlier vote.");
      diary.shown = Math.max(diary.shown, shown);
      const onDisk = votesIn(stored, poll, round).filter((answer) => cast.includes(answer));
      assert(onDisk.length <= 1, "A vote is counted twice.");
      assert(cast.indexOf(onDisk[0]) >= diary.confirmed, "A confirmed vote is not stored.");
    }
    handIns.forEach((own, at) => {
      const outcome = students[at].link.outcomeOf({ type: "hand-in", task: "exercises" });
      if (outcome === undefined) own.isAwaited = false;
      else if (!outcome.isPending && !outcome.problem) own.confirmed = own.sent.length - 1;
      const text = classroom.disk.handIns.get(ids[at])?.text;
      assert(own.sent.indexOf(text!) >= own.confirmed, "A confirmed hand-in is not stored.");
    });
  };

  for (let event = 0; event < EVENTS; event++) {
    const device = random.pick(classroom.devices);
    if (device.socket?.isClosedByServer) classroom.disconnect(device);
    if (random.chance(0.2)) classroom.connect(device);
    if (random.chance(0.15)) device.link.beat();
    if (random.chance(0.06)) vote(random.between(0, NAMES.length - 1));
    if (random.chance(0.01)) handIn(random.between(0, NAMES.length - 1));
    if (random.chance(0.008)) click();
    if (random.chance(0.01)) classroom.disconnect(device);
    if (random.chance(0.01)) classroom.reload(device);
    if (random.chance(0.002)) classroom.restartServer();
    if (random.chance(0.01)) {
      otherPages[0].link.isVisible = !(teacher.link.isVisible = random.chance(0.5));
    }
    for (let turn = 0; turn < 2; turn++) await classroom.stir(random);
    checkPromises();
  }

  await classroom.settle({ beats: 6 });
  checkPromises();
  for (const step of steps) {
    const polling = classroom.pollingOn(teacher.link, step);
    polling.reveal();
    await classroom.settle({ beats: 1 });
    const counted = ROUNDS.map((round) =>
      [...diaries.values()].filter((it) => it.poll === polling.id && it.round === round).flatMap(
        (diary) => {
          const shown = shownTo(diary);
          const outcome = diary.student.link.outcomeOf({ type: "vote", poll: diary.poll, round });
          assert(!outcome?.isPending, "A vote is neither counted nor refused.");
          assert(diary.cast.indexOf(shown!) >= diary.confirmed);
          if (outcome && !outcome.problem) assertEquals(shown, diary.cast.at(-1));
          seen[shown === diary.cast.at(-1) ? "counted" : "late"]++;
          return shown ?? [];
        },
      )
    );
    const rounds = counted.filter(({ length }) => length > 0);
    const expected = [..."ABC"].map((letter) =>
      rounds.map((votes) => votes.filter((it) => it[0] === letter).length)
    );
    for (const { link } of [teacher, ...otherPages]) {
      assertEquals(classroom.pollingOn(link, step).bars.map(({ counts }) => counts), expected);
    }
    assertEquals(votesIn(classroom.storedRecord, polling.id, 1).sort(), counted[0].sort());
  }
  handIns.forEach(({ sent, confirmed, isAwaited }, at) => {
    if (isAwaited) assertEquals(confirmed, sent.length - 1);
    seen.handIns += Number(confirmed >= 0);
    const heard = students[at].heard.join();
    assertEquals([
      ...ids.filter((id) => heard.includes(id)),
      ...NAMES.filter((name) => heard.includes(name)),
    ], [ids[at]]);
  });
  assertEquals(teacher.link.record.students.length, NAMES.length);
}

Deno.test("the tally is right however messages are dropped, repeated and reordered, and whoever restarts", async () => {
  const seen = { counted: 0, late: 0, handIns: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    await stormyLesson(seed, seen).catch((cause) => {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    });
  }
  for (const count of Object.values(seen)) assert(count > SEEDS / 2, JSON.stringify(seen));
});
