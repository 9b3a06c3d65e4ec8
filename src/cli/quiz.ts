import { InputError } from "../core/input_error.ts";
import { LANGUAGES } from "../practice/model/program.ts";
import { quizJson } from "../practice/quiz/json.ts";
import { moodleXml } from "../practice/quiz/moodle.ts";
import { paperDocument } from "../practice/quiz/paper.ts";
import { qtiXml, qtiZip } from "../practice/quiz/qti.ts";
import { makeQuiz, MAX_VERSIONS, USUAL_COUNT } from "../practice/quiz/quiz.ts";
import { JAVA } from "../practice/topics/java.ts";
import { TOPICS, topicsIn } from "../practice/topics/mod.ts";
import type { Topic } from "../practice/topics/topic.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { print } from "./system/output.ts";
import { seedFrom } from "./system/seed.ts";
import { writeFile } from "./system/write_file.ts";

const MAX_COUNT = 5_000;
/** Without `--seed`, the same arguments must still give the same questions. */
const USUAL_SEED = 1;
const WRITERS = { html: paperDocument, json: quizJson, moodle: moodleXml, qti: qtiXml };
const FORMAT_NAMES = Object.keys(WRITERS) as (keyof typeof WRITERS)[];
const TOPIC_NAMES = TOPICS.map(({ id }) => id).join(", ");

export const command: Command = {
  help: `Usage: heirloom quiz [options]

Writes a test on inheritance. The same arguments give the same questions.

  --topics LIST   topics with commas between them; all of them unless told otherwise
  --count N       how many questions; ${USUAL_COUNT} unless told otherwise
  --seed S        another number gives other questions; ${USUAL_SEED} unless told otherwise
  --language L    typescript or java; typescript unless the topics include java
  --format F      html (the test, then its key), json, moodle or qti; html unless told otherwise
  --versions N    up to ${MAX_VERSIONS} versions of equal difficulty
  --out FILE      write to a file. For Canvas, use --format qti and a name that ends in .zip

The topics are ${TOPIC_NAMES}.`,

  run(args): Promise<number> {
    const flags = new Flags(args, [
      "topics",
      "count",
      "seed",
      "language",
      "format",
      "versions",
      "out",
    ]);
    flags.allowWords(0);
    const chosen = flags.text("topics")?.split(",").map(topicNamed);
    const language = flags.oneOf("language", LANGUAGES) ??
      (chosen?.includes(JAVA) ? "java" : "typescript");
    const format = flags.oneOf("format", FORMAT_NAMES) ?? "html";
    const quiz = makeQuiz({
      topics: chosen ? TOPICS.filter((topic) => chosen.includes(topic)) : topicsIn(language),
      count: flags.whole("count", 1, MAX_COUNT) ?? USUAL_COUNT,
      seed: flags.has("seed") ? seedFrom(flags) : USUAL_SEED,
      language,
      versions: flags.whole("versions", 1, MAX_VERSIONS) ?? 1,
    });
    const out = flags.text("out");
    if (out === undefined) print(WRITERS[format](quiz));
    else if (format === "qti" && /\.zip$/i.test(out)) writeFile(out, qtiZip(quiz));
    else writeFile(out, `${WRITERS[format](quiz)}\n`);
    return Promise.resolve(0);
  },
};

function topicNamed(name: string): Topic {
  const topic = TOPICS.find(({ id }) => id === name.trim().toLowerCase());
  if (topic) return topic;
  throw new InputError(`There is no topic "${name.trim()}". The topics are ${TOPIC_NAMES}.`);
}
