import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { Hierarchy } from "../../../../xray/hierarchy.ts";
import { CONSTRUCTOR, type MemberInfo, type Parameter } from "../../../../xray/source_index.ts";
import { signatureOf } from "../../../../xray/signature.ts";
import { withArticle } from "../../../../xray/value.ts";
import { Dialog } from "../../../shell/dialog.tsx";

interface CallDialogProps {
  readonly className: string;
  readonly hierarchy: Hierarchy;
  /** The names of the bench's variables. */
  readonly variables: readonly string[];
  /** Is given the line of code that does what was chosen. */
  readonly onLine: (line: string) => void;
  readonly onClose: () => void;
}

/** Makes an object of a class, or calls one of its static methods. */
export function ClassDialog(props: CallDialogProps): JSX.Element {
  const { className, hierarchy, variables, onLine, onClose } = props;
  const chain = hierarchy.chainOf(className);
  const types = new Set(chain.flatMap(({ name, interfaces }) => [name, ...interfaces]));
  const [constructor] = hierarchy.versionsOf(className, CONSTRUCTOR);
  const make = (args: string, form: FormData): void => {
    const declared = form.get("type") === className ? "" : `: ${form.get("type")}`;
    onLine(`const ${form.get("name")}${declared} = new ${className}(${args})`);
  };
  return (
    <Dialog title={`Make ${withArticle(className)}`} onClose={onClose}>
      <ArgumentForm
        parameters={constructor?.parameters ?? []}
        variables={variables}
        verb="Make it"
        onSubmit={make}
      >
        <label>
          The variable's name
          <input name="name" required defaultValue={freeNameFor(className, variables)} />
        </label>
        <label>
          Its declared type
          <select name="type">
            {[...types].filter((name) =>
              name === className || !hierarchy.classNamed(name)?.typeParameters
            )
              .map((name) => <option key={name}>{name}</option>)}
          </select>
        </label>
      </ArgumentForm>
      <MemberMenu {...props} receiver={className} areStatic />
    </Dialog>
  );
}

/** Calls a method of the object that a variable refers to. */
export function ObjectDialog(props: CallDialogProps & { readonly variable: string }): JSX.Element {
  const { variable, className, onClose } = props;
  return (
    <Dialog title={`${variable}, ${withArticle(className)}`} onClose={onClose}>
      <MemberMenu {...props} receiver={variable} areStatic={false} />
    </Dialog>
  );
}

/** The public members, each under the class that declares it. */
function MemberMenu(
  props: CallDialogProps & { readonly receiver: string; readonly areStatic: boolean },
): JSX.Element {
  const { className, hierarchy, variables, receiver, areStatic, onLine } = props;
  const [chosen, setChosen] = useState<MemberInfo>();
  const isOffered = ({ owner, name, kind, visibility, isStatic }: MemberInfo): boolean =>
    visibility === "public" && isStatic === areStatic && !name.startsWith("[") &&
    kind !== "constructor" && kind !== "setter" && !hierarchy.isHiddenMember(owner, name);
  const choose = (member: MemberInfo): void => {
    if (member.parameters.length > 0) setChosen(member);
    else onLine(`${receiver}.${member.name}${member.kind === "method" ? "()" : ""}`);
  };
  if (chosen) {
    const call = (args: string): void => onLine(`${receiver}.${chosen.name}(${args})`);
    return (
      <ArgumentForm
        key={chosen.id}
        parameters={chosen.parameters}
        variables={variables}
        verb={`Call ${chosen.name}`}
        onSubmit={call}
      />
    );
  }
  const groups = hierarchy.chainOf(className)
    .map(({ name, members }) => ({ name, members: members.filter(isOffered) }))
    .filter(({ members }) => members.length > 0);
  return (
    <div class="stack member-menu">
      {groups.length === 0 && !areStatic && <p class="faint">It has no public members.</p>}
      {groups.map(({ name, members }) => (
        <section key={name} aria-label={`From ${name}`}>
          <h3>
            {areStatic
              ? `Static, in ${name}`
              : name === className
              ? `From ${name}`
              : `Inherited from ${name}`}
          </h3>
          {members.map((member) => {
            const [nearest] = hierarchy.versionsOf(className, member.name);
            const isOverridden = nearest.owner !== name;
            return (
              <button
                key={member.span.start}
                type="button"
                class="quiet"
                title={member.doc}
                disabled={isOverridden}
                onClick={() => choose(member)}
              >
                <code>{signatureOf(member)}</code>
                {isOverridden && <span>overridden in {nearest.owner}</span>}
              </button>
            );
          })}
        </section>
      ))}
    </div>
  );
}

interface ArgumentFormProps {
  readonly parameters: readonly Parameter[];
  readonly variables: readonly string[];
  readonly verb: string;
  readonly onSubmit: (args: string, form: FormData) => void;
  readonly children?: ComponentChildren;
}

function ArgumentForm(
  { parameters, variables, verb, onSubmit, children }: ArgumentFormProps,
): JSX.Element {
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = form.getAll("argument").map((text) => String(text).trim());
    const args = typed.slice(0, typed.findLastIndex(Boolean) + 1).map((text, at) => {
      const isBareText = parameters[at].type === "string" && !/^["'`]/.test(text) &&
        !variables.includes(text.split(".")[0]);
      return text === "" ? "undefined" : isBareText ? JSON.stringify(text) : text;
    });
    onSubmit(args.join(", "), form);
  };
  return (
    <form class="stack argument-form" onSubmit={submit}>
      {parameters.map(({ name, type, isOptional, isRest }, at) => (
        <label key={at}>
          <code>{name}: {type}</code>
          <input
            name="argument"
            list="bench-variables"
            autocomplete="off"
            autocapitalize="off"
            required={!isOptional && !isRest}
            ref={at === 0 ? focusSoon : undefined}
          />
        </label>
      ))}
      {children}
      <datalist id="bench-variables">
        {variables.map((name) => <option key={name}>{name}</option>)}
      </datalist>
      <button type="submit" class="primary">{verb}</button>
    </form>
  );
}

/** The dialog opens after its contents are drawn, and only then can one of them take the keyboard. */
function focusSoon(field: HTMLInputElement | null): void {
  queueMicrotask(() => field?.focus());
}

function freeNameFor(className: string, taken: readonly string[]): string {
  const stem = className[0].toLowerCase() + className.slice(1);
  let number = 1;
  while (taken.includes(stem + number)) number++;
  return stem + number;
}
