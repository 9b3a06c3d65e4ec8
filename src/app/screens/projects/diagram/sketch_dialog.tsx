import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Sketch, TYPE_FORMS, type TypeSketch } from "../../../../compiler/skeleton/sketch.ts";
import type { Hierarchy } from "../../../../xray/hierarchy.ts";
import { aliasOf } from "../../../../xray/shadowing.ts";
import { type ClassInfo, GUEST_HOME, type Visibility } from "../../../../xray/source_index.ts";
import { ownClassesOf } from "../../../../xray/uml/design.ts";
import { AnswerForm } from "../../../shell/answer_form.tsx";
import { Dialog } from "../../../shell/dialog.tsx";

export type Question = Sketch["kind"];

const PLAIN_TYPES = ["number", "string", "boolean"];
const VISIBILITIES: readonly Visibility[] = ["private", "protected", "public"];
/** Of our classes, these and all below them are meant to be extended. */
const OUR_ROOTS = ["Actor", "World"];
/** The name of an interface's tick box starts so. */
const IMPLEMENTS = "implements ";

interface FieldsProps {
  readonly hierarchy: Hierarchy;
  /** The class that is chosen on the diagram. */
  readonly owner?: ClassInfo;
}

interface SketchDialogProps extends FieldsProps {
  readonly question: Question;
  readonly onSketch: (sketch: Sketch) => Promise<void>;
  readonly onClose: () => void;
}

/** Asks what to draw: a class, a class's parents, a field or a method. */
export function SketchDialog(props: SketchDialogProps): JSX.Element {
  const { question, owner, onSketch, onClose } = props;
  const title = {
    type: "A new class",
    parents: `What is above ${owner?.name}`,
    field: `A new ${owner?.isEnum ? "value" : "field"} in ${owner?.name}`,
    method: `A new method in ${owner?.name}`,
  }[question];
  return (
    <Dialog title={title} onClose={onClose}>
      <AnswerForm
        action="Write the code"
        onSubmit={(answers) =>
          onSketch(sketchOf(question, owner?.name ?? "", answers)).then(onClose)}
      >
        {question === "type"
          ? <TypeFields {...props} />
          : question === "parents"
          ? <ParentFields {...props} />
          : <MemberFields {...props} isField={question === "field"} />}
      </AnswerForm>
    </Dialog>
  );
}

function sketchOf(
  kind: Question,
  owner: string,
  answers: Readonly<Record<string, string>>,
): Sketch {
  const { name, parent, type = "", parameters } = answers;
  if (kind === "type") return { kind, name, parent, form: answers.form as TypeSketch["form"] };
  if (kind === "parents") {
    const interfaces = Object.keys(answers).filter((key) => key.startsWith(IMPLEMENTS));
    return {
      kind,
      owner,
      parent,
      interfaces: interfaces.map((key) => key.slice(IMPLEMENTS.length)),
    };
  }
  const visibility = answers.visibility as Visibility | undefined;
  const [isStatic, isAbstract] = ["static" in answers, "abstract" in answers];
  return { kind, owner, name, type, parameters, visibility, isStatic, isAbstract };
}

function TypeFields({ hierarchy }: FieldsProps): JSX.Element {
  const [form, setForm] = useState<string>(TYPE_FORMS[0]);
  return (
    <>
      <NameField example="Animal, or Box<T>" />
      <label>
        Kind
        <select name="form" onChange={({ currentTarget }) => setForm(currentTarget.value)}>
          {TYPE_FORMS.map((it) => <option key={it}>{it}</option>)}
        </select>
      </label>
      {form !== "enum" && <ParentField hierarchy={hierarchy} ofInterface={form === "interface"} />}
    </>
  );
}

function ParentFields({ hierarchy, owner }: FieldsProps): JSX.Element {
  const { name, parent, interfaces, isInterface } = owner!;
  const present = isInterface && parent ? [parent, ...interfaces] : interfaces;
  const others = ownClassesOf(hierarchy).filter((it) => it.isInterface && it.name !== name);
  const offered = [...new Set([...present, ...others.map((it) => it.name)])];
  return (
    <>
      {!isInterface && <ParentField {...{ hierarchy, owner }} ofInterface={false} />}
      {offered.map((it) => (
        <label key={it} class="row">
          <input type="checkbox" name={IMPLEMENTS + it} defaultChecked={present.includes(it)} />
          {isInterface ? "extends" : "implements"} {it}
        </label>
      ))}
      {offered.length === 0 && <p class="faint">An interface that you add can be chosen here.</p>}
    </>
  );
}

function ParentField(
  { hierarchy, owner, ofInterface }: FieldsProps & { ofInterface: boolean },
): JSX.Element {
  const fits = (info: ClassInfo): boolean =>
    info.isInterface === ofInterface && !info.isEnum &&
    !hierarchy.descendsFrom(info.name, owner?.name ?? "");
  const isOnOffer = (info: ClassInfo): boolean =>
    info.home === GUEST_HOME || !info.isInternal && !info.name.startsWith(aliasOf("")) &&
      OUR_ROOTS.some((root) =>
        [root, aliasOf(root)].some((it) => hierarchy.descendsFrom(info.name, it))
      );
  const offered = [...ownClassesOf(hierarchy), ...hierarchy.classes].filter(fits).filter(isOnOffer);
  const present = owner?.parent ?? "";
  const option = (name: string): JSX.Element => (
    <option key={name} value={name} selected={name === present || undefined}>
      {name || "none"}
    </option>
  );
  return (
    <label>
      Parent
      <select name="parent">
        {option("")}
        {present && !offered.some(({ name }) => name === present) && option(present)}
        {[...Map.groupBy(new Set(offered), ({ home }) => home)].map(([home, classes]) => (
          <optgroup key={home} label={home === GUEST_HOME ? "Yours" : `Heirloom's ${home}`}>
            {classes.map(({ name }) =>
              name
            ).sort().map(option)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

function MemberFields(
  { hierarchy, owner, isField }: FieldsProps & { isField: boolean },
): JSX.Element {
  if (owner!.isEnum) return <NameField example="HAPPY" />;
  const own = ownClassesOf(hierarchy).flatMap(({ name }) => [name, `${name}[]`]);
  const tick = (name: string): JSX.Element => (
    <label class="row">
      <input type="checkbox" name={name} />
      {name}
    </label>
  );
  return (
    <>
      <NameField example={isField ? "age" : "speak"} />
      {!isField && (
        <label>
          Parameters
          <input name="parameters" placeholder="times: number, word: string" spellcheck={false} />
        </label>
      )}
      <label>
        {isField ? "Type" : "Returns"}
        <input
          name="type"
          list="types"
          placeholder={isField ? "number" : "void"}
          spellcheck={false}
        />
      </label>
      <datalist id="types">
        {[...PLAIN_TYPES, ...own].map((type) => <option key={type} value={type} />)}
      </datalist>
      {!owner!.isInterface && (
        <div class="row">
          <select name="visibility" class="grow" aria-label="Who can use it">
            {(isField ? VISIBILITIES : VISIBILITIES.toReversed())
              .map((it) => <option key={it}>{it}</option>)}
          </select>
          {tick("static")}
          {!isField && tick("abstract")}
        </div>
      )}
    </>
  );
}

function NameField({ example }: { example: string }): JSX.Element {
  return (
    <label>
      Name
      <input name="name" placeholder={example} spellcheck={false} required autofocus />
    </label>
  );
}
