// Two tabs wander through the app by a seed. A plain model says what the user has made so far, and
// after each step the screens, the storage and the hand-in must all agree with it.
import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { Random } from "../../../src/core/random.ts";
import { readLayouts } from "../../../src/compiler/layouts_file.ts";
import { writeWorkFile } from "../../../src/formats/work_file.ts";
import { browserTest, clickPlace, sceneReady } from "../harness.ts";
import { largeEntries, reloadUnableToRead } from "../large_storage.ts";
import {
  askWhatIf,
  button,
  chooseText,
  downloadOf,
  eventually,
  handInOf,
  newTab,
  runOf,
  seekTo,
  stepTimes,
  stored,
} from "../pages.ts";
import { drawPlain } from "../project_page.ts";
import { codeIn, editorReady, paste, pressRun } from "../workshop_page.ts";

const ID = "03-lazy-red";
const STARTER = "class LazyRed extends Red {\n}\n";
const SAVE = "lawn game 3, seed 7";
const ROUTES = {
  exercise: `workshop/exercises/${ID}`,
  lawn: "lawn?level=3&seed=7",
  puzzle: "shadowlife?puzzle=three-fruit",
  project: "projects/mine?file=gold.ts",
};
const FILES = "large/project/mine/file/";
const BOARD = { width: 8, height: 4 };
const GOLD = `import { Sprite } from "heirloom";\nexport class Gold extends Sprite {}`;
const PROJECT = {
  "large/project/mine": { name: "Mine", opened: 1 },
  [`${FILES}gold.ts`]: GOLD,
  [`${FILES}main.ts`]: `import { Game } from "heirloom";
export class Mine extends Game {
  constructor(seed: number) { super(seed, ${BOARD.width}, ${BOARD.height}); }
}`,
};
/** A file with no history, as release 2 wrote them. */
const FIRST_FILE = writeWorkFile(Object.fromEntries(
  Object.entries(PROJECT).map(([name, value]) => [name, JSON.stringify({ version: 1, value })]),
));
const COLOURS = { Pink: "#ff8fc4", Blue: "#3468d9" };

type Place = keyof typeof ROUTES;

class Model {
  code = STARTER;
  answer?: string;
  typed = "";
  game = { ticks: 0, plants: 0 };
  project = { gold: GOLD, colours: [] as string[], squares: [] as string[] };
  /** Every file that has been saved. None of them has anything newer than the browser has. */
  files = [FIRST_FILE];
  /** Pieces of text that must be somewhere in the storage for good. */
  setAside: string[] = [];
}

type Action = (tab: Page, model: Model, random: Random) => Promise<unknown>;

const placeOf = (tab: Page) =>
  (Object.keys(ROUTES) as Place[]).find((place) => tab.url().endsWith(ROUTES[place]))!;

const plantsIn = (actors: readonly { kind: string }[]) =>
  actors.filter(({ kind }) => kind === "Sunbell").length;

async function toThePresent(tab: Page, { game }: Model) {
  if ((await runOf(tab)).tick < game.ticks) await seekTo(tab, game.ticks);
}

const ACTIONS: Record<Place, Record<string, Action>> = {
  exercise: {
    async solve(tab, model, random) {
      model.code = `class LazyRed extends Red { override move() {} } // ${random.between(1, 1e9)}`;
      await paste(tab, model.answer = model.code);
      await pressRun(tab);
      await tab.getByText("Solved!").waitFor();
    },
    spoil: (tab, model, random) =>
      paste(tab, model.code = `class LazyRed extends Red {} // ${random.between(1, 1e9)}`),
    async reset(tab, model) {
      if (model.code === STARTER) return;
      model.setAside.push(model.code);
      model.code = STARTER;
      await button(tab, "Go back to the starting code").click();
    },
  },
  lawn: {
    async play(tab, model) {
      await toThePresent(tab, model);
      await stepTimes(tab, 3);
      model.game.ticks += 3;
      if (model.game.plants > 0) return;
      await button(tab, /^Sunbell/).click();
      await clickPlace(tab, 0, 2);
      await eventually(async () => plantsIn((await runOf(tab)).actors), model.game.plants = 1);
    },
    async rewind(tab) {
      const back = button(tab, "Step back");
      if (await back.isDisabled()) return;
      const { tick } = await runOf(tab);
      await back.click();
      await eventually(async () => (await runOf(tab)).tick, tick - 1);
    },
    async whatIf(tab, { game }) {
      await askWhatIf(tab, "Zombie.act");
      await eventually(async () => (await runOf(tab)).tick > game.ticks, true);
      await button(tab, "Close the what-if").click();
      await button(tab, "X-ray").click();
    },
    async restart(tab, model) {
      const save = await stored(tab, SAVE);
      if (save) model.setAside.push(`"time":${save.time}`);
      model.game = { ticks: 0, plants: 0 };
      await button(tab, "Restart").click();
    },
  },
  puzzle: {
    async type(tab, model, random) {
      const box = tab.getByLabel("The world file");
      if (!await box.isVisible()) await tab.getByText("The file", { exact: true }).click();
      await box.fill(
        model.typed = `Fence,${64 * random.between(0, 9)},0\n${random.pick(["", "oops"])}`,
      );
    },
  },
  project: {
    type: (tab, { project }, random) =>
      paste(tab, project.gold = `${GOLD} // ${random.between(1, 1e9)}`),
    async draw(tab, { project }, random) {
      const [name, colour] = random.pick(Object.entries(COLOURS));
      await drawPlain(tab, "Gold", name);
      project.colours = [colour];
    },
    async layOut(tab, { project }, random) {
      const [x, y] = [random.between(0, BOARD.width - 1), random.between(0, BOARD.height - 1)];
      if (project.squares.includes(`${x},${y}`)) return;
      await button(tab, "Layout").click();
      await button(tab, "Gold").click();
      const { width, height } = (await tab.locator(".board").boundingBox())!;
      await tab.locator(".board").click({
        position: { x: (x + 0.5) * width / BOARD.width, y: (y + 0.5) * height / BOARD.height },
      });
      project.squares = [...project.squares, `${x},${y}`].sort();
    },
    async failToRead(tab, _model, random) {
      await reloadUnableToRead(tab, random.pick(["*", `${FILES}gold.ts`, `${FILES}main.ts`]));
      await tab.getByText("This project could not be read").waitFor();
      await tab.reload();
    },
  },
};

async function importOld(desk: Page, text: string) {
  await desk.evaluate(() => location.hash = "#/work");
  await chooseText(desk, "Import from a file", "old.json", text);
  await desk.getByText("Imported old.json").waitFor();
  await desk.locator(".notices").getByLabel("Dismiss").click();
  await desk.evaluate(() => location.hash = "#/workshop/exercises");
}

const SHOWS: Record<Place, (tab: Page, model: Model) => Promise<void>> = {
  async exercise(tab, { code }) {
    await editorReady(tab);
    await eventually(() => codeIn(tab), code, "The editor.");
  },
  async lawn(tab, { game }) {
    await eventually(
      async () => {
        const { tick, horizon, actors } = await runOf(tab);
        const isLookingBack = await tab.locator(".lawn-now").count() > 0;
        return isLookingBack
          ? { ...game, ticks: horizon }
          : { ticks: tick, plants: plantsIn(actors) };
      },
      game,
      "The lawn.",
    );
    await sceneReady(tab);
  },
  async puzzle(tab, { typed }) {
    await eventually(() => tab.getByLabel("The world file").inputValue(), typed, "The file box.");
    assertEquals(await tab.locator(".warning").count(), Number(typed.includes("oops")));
  },
  async project(tab, { project }) {
    await editorReady(tab);
    await eventually(() => codeIn(tab), project.gold, "The project's editor.");
  },
};

async function assertStored(desk: Page, model: Model) {
  await eventually(
    async () => {
      const game = (await stored(desk, SAVE))?.game;
      return {
        code: await stored(desk, `code for exercise ${ID}`) ?? STARTER,
        typed: (await stored(desk, "shadowlife-puzzles"))?.["three-fruit"].typed ?? "",
        game: { ticks: game?.ticks ?? 0, plants: plantsIn(game?.actors ?? []) },
      };
    },
    { code: model.code, typed: model.typed, game: model.game },
    "The storage.",
  );
  await eventually(
    async () => {
      const entries = await largeEntries(desk) as Record<string, string | undefined>;
      const [picture = "", layouts] = [entries[`${FILES}Gold.svg`], entries[`${FILES}layouts.ts`]];
      const sprites = layouts === undefined ? [] : readLayouts(layouts)![0].sprites;
      return {
        gold: entries[`${FILES}gold.ts`],
        colours: Object.values(COLOURS).filter((colour) => picture.includes(colour)),
        squares: sprites.map(([, x, y]) => `${x},${y}`).sort(),
      };
    },
    model.project,
    "The stored project.",
  );
  const everything = await desk.evaluate(() => Object.values(localStorage).join());
  for (const text of model.setAside) assert(everything.includes(text), `Gone: ${text}`);
}

async function assertHandIn(desk: Page, { answer, code }: Model) {
  const source = answer ?? (code === STARTER ? undefined : code);
  const tags = () => desk.locator(`p[data-exercise="${ID}"] .tag`).allInnerTexts();
  await eventually(tags, answer ? ["solved"] : source ? ["begun: 2 of 3"] : [], "The list.");
  await eventually(() => handInOf(desk), source ? { [ID]: source } : {}, "The hand-in.");
}

export function testRandomWalk(seed: number, steps: number) {
  browserTest(
    `a random walk of ${steps} steps loses nothing and misreports nothing, seed ${seed}`,
    { webgl: false },
    async ({ page: desk, open, url }) => {
      const [random, model, trail] = [new Random(seed), new Model(), [] as string[]];
      await desk.addInitScript("globalThis.showSaveFilePicker = undefined");
      await open("");
      await importOld(desk, FIRST_FILE);
      const tabs = [
        await newTab(desk, `${url}#/${ROUTES.exercise}`),
        await newTab(desk, `${url}#/${random.pick([ROUTES.lawn, ROUTES.project])}`),
      ];
      const depths = [0, 0];
      try {
        for (let step = 0; step <= steps; step++) {
          for (const tab of tabs) await SHOWS[placeOf(tab)](tab, model);
          await assertStored(desk, model);
          await assertHandIn(desk, model);
          const at = random.between(0, 1);
          const [tab, place] = [tabs[at], placeOf(tabs[at])];
          const elsewhere = random.pick(
            Object.values(ROUTES).filter((route) => route !== ROUTES[place]),
          );
          const moves: Record<string, Action> = {
            reload: () => tab.reload(),
            go: () => (depths[at]++, tab.goto(`${url}#/${elsewhere}`)),
            back: () => depths[at] > 0 ? (depths[at]--, tab.goBack()) : tab.reload(),
            save: async () =>
              model.files.push(await downloadOf(desk, () => button(desk, "Save").click())),
            importOld: () => importOld(desk, random.pick(model.files)),
          };
          const [name, action] = random.pick(
            Object.entries(random.chance(0.45) ? moves : ACTIONS[place]),
          );
          trail.push(`tab ${at}, ${place}: ${name}`);
          if (step < steps) await action(tab, model, random);
        }
      } catch (cause) {
        throw new Error(`After:\n${trail.join("\n")}`, { cause });
      }
    },
  );
}
