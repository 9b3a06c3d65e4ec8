import { assertEquals, assertStringIncludes } from "@std/assert";
import { applyEdits, WORKSHOP_FILE, workshopCode } from "../../src/compiler/code.ts";
import { diagramOf } from "../../src/xray/uml/diagram.ts";
import { signatureOf } from "../../src/xray/uml/notation.ts";
import { entryFor } from "../../src/xray/reference.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileProject, theAdviser } from "../support/projects.ts";

const SOUND = `interface Named {
  name(): string;
}
class Kettle implements Named {
  litres: number = 0;
  name(): string {
    for (const word of ["a", "b"]) {
      if (word === "a") { // the first
        this.litres++;
      } else {
        this.litres--;
      }
    }
    return "kettle";
  }
}
class Urn extends Kettle {
  override name(): string {
    return super.name() + this.litres;
  }
}
`;

async function firstFixed(text: string) {
  const code = workshopCode(text);
  const [first] = (await theAdviser()).review(code);
  return { ...first, fixed: applyEdits(code.files, first.fix?.edits ?? [])[WORKSHOP_FILE] };
}

permittedTest(
  "whichever { is left out, its own line is blamed and one click puts it back",
  async () => {
    for (const { index } of SOUND.matchAll(/ \{/g)) {
      const { line, fixed } = await firstFixed(SOUND.slice(0, index) + SOUND.slice(index + 2));
      assertEquals([line, fixed], [SOUND.slice(0, index).split("\n").length, SOUND]);
    }
  },
);

permittedTest("one click undoes each of the usual slips", async () => {
  for (
    const [right, wrong] of [
      ["override name", "name"],
      ["override name", "override Name"],
      ["litres: number = 0", "litres: number"],
      ["+ this.litres", "+ litres"],
      ["this.litres++", "this.liters++"],
    ]
  ) assertEquals((await firstFixed(SOUND.replace(right, wrong))).fixed, SOUND, wrong);
});

permittedTest("slips that have no one fix are named", async () => {
  for (
    const [right, wrong, words] of [
      ['word === "a") { //', 'word = "a") { //', "constant"],
      ['return "kettle"', 'return "kettle', "never closed"],
      ["override name", "Name", "capitals matter"],
      ["this.litres++;", "while (this.litres = 2) this.litres--;", "this.litres === 2"],
      ["this.litres++;", "for n in range(3):", "for (let n = 0; n < 3; n++) {"],
      ["this.litres++;", "print(word)", "console.log"],
    ]
  ) {
    const { advice, message } = await firstFixed(SOUND.replace(right, wrong));
    assertStringIncludes(advice ?? message!, words);
  }
});

permittedTest("a learner's class is drawn and described whole", async () => {
  const { hierarchy } = await compileProject({
    files: {
      "main.ts": `class Pupil {}
      /**
       * Those who are taught together.
       * @example
       * \`\`\`ts
       * new Form().call("Bo");
       * \`\`\`
       */
      class Form {
        #room = 1;
        byName: Record<string, Pupil> = {};
        /** Calls a pupil. */
        call(name: string, times = 1, ...others: Pupil[]): void {}
        size(): number { return 0; }
      }
      class Sixth extends Form { override call(): void {} }
      class Late extends RangeError {}`,
    },
  });
  const { boxes, links } = diagramOf(hierarchy, { isProject: true });
  const form = boxes.find(({ info }) => info.name === "Form")!;
  assertEquals([...form.attributes, form.operations[0]].map(signatureOf), [
    "-#room: number",
    "+call(name: string, times?: number, ...others: Pupil[]): void",
  ]);
  assertEquals(links.map(({ from, kind, to }) => `${from} ${kind} ${to}`), [
    "Form holds Pupil",
    "Sixth extends Form",
    "Late extends RangeError",
  ]);
  assertEquals(entryFor("Form", hierarchy).example, 'new Form().call("Bo");');
  assertEquals(
    entryFor("Sixth", hierarchy).groups.flatMap(({ members }) => members)
      .map(({ member, doc, overrides }) => [member.id, doc, overrides]),
    [["Sixth.call", "Calls a pupil.", "Form"], ["Form.byName", "", undefined], [
      "Form.size",
      "",
      undefined,
    ]],
  );
});
