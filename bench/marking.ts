import { everyExercise } from "../src/build/course/exercise_files.ts";
import { writeHandIn } from "../src/formats/hand_in.ts";
import { solution } from "../tests/marking/assignment_gear.ts";
import { heirloom, inTempFolder, ROOT } from "../tests/support/heirloom.ts";
import { type Benchmark, requireSame } from "./benchmark.ts";

const STUDENTS = 30;
const ANSWERS = 26;
const ALLOWANCE_SECONDS = 20;
const ALLOWANCE_MEGABYTES = 1_024;
const MILLISECONDS_BETWEEN_WEIGHINGS = 500;
/** Memory rises and falls with each collection, so "the same" allows this much. */
const SAME_MEMORY = 1.25;

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** A process and its children, as `ps` weighs them. */
async function megabytesOf(pid: number): Promise<number> {
  const { stdout } = await new Deno.Command("ps", { args: ["-A", "-o", "pid=,ppid=,rss="] })
    .output();
  const rows = new TextDecoder().decode(stdout).trim().split("\n").map((row) =>
    row.trim().split(/\s+/).map(Number)
  );
  return rows.filter(([own, parent]) => own === pid || parent === pid).reduce(
    (sum, row) => sum + row[2],
    0,
  ) / 1_024;
}

/** The whole command, on answers that all differ. Every other student has them all right. */
function costOf(students: number): Promise<Cost> {
  return inTempFolder(async (folder) => {
    const exercises = everyExercise(undefined).slice(0, ANSWERS);
    for (let at = 0; at < students; at++) {
      const work = exercises.map((
        { id, starter, solution },
      ) => [id, `${at % 2 ? solution.code : starter}\nconst student = ${at};`]);
      Deno.writeTextFileSync(
        `${folder}/${at}.json`,
        writeHandIn(`${at}`, Object.fromEntries(work)),
      );
    }
    const start = performance.now();
    const args = ["run", "-A", `${ROOT}main.ts`, "mark", "all", folder];
    const command = new Deno.Command(Deno.execPath(), { args, stdout: "piped" }).spawn();
    let megabytes = 0;
    const weigh = (): Promise<number> =>
      megabytesOf(command.pid).then((now) => megabytes = Math.max(megabytes, now));
    const timer = setInterval(weigh, MILLISECONDS_BETWEEN_WEIGHINGS);
    const { stdout } = await command.output();
    clearInterval(timer);
    const tally = new TextDecoder().decode(stdout).trim().split("\n").at(-1);
    requireSame(tally, `${students * ANSWERS / 2} of ${students * ANSWERS} right.`);
    return { seconds: (performance.now() - start) / 1_000, megabytes };
  });
}

function secondsFor(project: Record<string, string>): Promise<number> {
  return inTempFolder(async (folder) => {
    for (const [path, code] of Object.entries(project)) {
      Deno.writeTextFileSync(`${folder}/${path}`, code);
    }
    const start = performance.now();
    await heirloom("mark", "project-forest", folder);
    return (performance.now() - start) / 1_000;
  });
}

const [one, ten] = [await costOf(STUDENTS), await costOf(STUDENTS * 10)];

export const benchmarks: readonly Benchmark[] = [
  {
    name: `Marking ${STUDENTS} students with ${ANSWERS} answers each`,
    target: 1,
    unit: "s",
    measure: () => ({ subject: one.seconds, baseline: ALLOWANCE_SECONDS }),
  },
  {
    name: "The memory of that class",
    target: 1,
    unit: "MB",
    measure: () => ({ subject: one.megabytes, baseline: ALLOWANCE_MEGABYTES }),
  },
  {
    name: "Marking a wrong project, against a right one",
    target: 3,
    unit: "s",
    measure: async () => ({
      subject: await secondsFor(
        solution(
          "forest_inherited",
          "CALM_GOES = 5",
          "CALM_GOES = 4",
        ),
      ),
      baseline: await secondsFor(solution("forest_inherited")),
    }),
  },
  {
    name: "Ten times the class",
    target: 11,
    unit: "s",
    measure: () => ({ subject: ten.seconds, baseline: one.seconds }),
  },
  {
    name: "Its memory",
    target: SAME_MEMORY,
    unit: "MB",
    measure: () => ({ subject: ten.megabytes, baseline: one.megabytes }),
  },
];
