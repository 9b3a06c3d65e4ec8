import type { Complaint } from "../compiler.ts";

/** Gets the names that the compiler's message quotes, in order, and the message itself. */
type Explanation = (names: readonly string[], message: string) => string | undefined;

const needsOverride: Explanation = ([parent]) =>
  `\`${parent}\` has this member already. To replace it, write \`override\` before its name.`;

const leftAbstract: Explanation = ([child]) =>
  `\`${child}\` inherits abstract members, which have no body yet. Write each one (**Override** ` +
  "lists them), or make the class `abstract` too.";

/** What the real `console` has, and the sandbox's lacks. */
const ONLY_IN_DENOS_CONSOLE =
  /^(assert|clear|count(Reset)?|dir|group(Collapsed|End)?|time(End|Log)?|trace)$/;

const notInTheSandbox: Explanation = ([member, type, meant]) =>
  type === "typeof Deno" && !meant
    ? `Heirloom does not have \`Deno.${member}\`. It has only \`Deno.test\`, \`Deno.args\` and \`Deno.exit\`.`
    : type === "Console" && ONLY_IN_DENOS_CONSOLE.test(member)
    ? `Heirloom does not have \`console.${member}\`. Use \`console.log\` or \`console.table\`.`
    : undefined;

const noSuchMember: Explanation = ([member, type, meant], message) =>
  notInTheSandbox([member, type, meant], message) ??
    `The declared type here is \`${type}\`, which has no \`${member}\`. ` +
      (meant
        ? `Did you mean \`${meant}\`?`
        : "The compiler goes by the declared type, whatever the object's class will be.");

/** Our properties that have a setter as well as a getter, and are assigned like fields. */
const ASSIGNABLE = ["x", "y", "size", "rotation", "width", "height", "isFixed"];

const isNoOverride = "`override` promises that the parent has a member of this name, but ";

/** Only a test's function has this return type, which `ambient.ts` gives it. */
const RETURNS_FROM_A_TEST = /not assignable to type 'void \| Promise<void>'/;

/** By the compiler's number for each complaint. */
const EXPLANATIONS: Readonly<Record<number, Explanation>> = {
  1174: () => "A class has only one parent. It can implement any number of interfaces.",
  1244: () => "A class with an abstract member must be declared `abstract class`.",
  1245: () => "An abstract method has no body. End it with `;`, or take `abstract` away.",
  2304: ([name]) =>
    `Nothing here is called \`${name}\`. Check its spelling and capitals. A member of this ` +
    "object needs `this.` before it.",
  2305: ([from, name]) =>
    `\`${from}\` has nothing called \`${name}\`. Check its spelling and capitals.`,
  2339: noSuchMember,
  2341: ([member, owner]) =>
    `\`${member}\` is private. The object has it, but only code inside \`${owner}\` may use it: ` +
    `not even a subclass may. Use a method that \`${owner}\` offers.`,
  2355: () => "This promises to give a value back, so it needs a `return`.",
  2377: () =>
    "A subclass's constructor must call `super(…)`, so that the parent's part of the object is " +
    "built first. TypeScript does not add the call for you, as Java would.",
  2392: () =>
    "A class has only one constructor here, where Java allows several. Keep one, and give the " +
    "parameters that may be left out a default, as in `constructor(age = 0)`.",
  2393: () =>
    "There are two of this name. TypeScript has no overloading: rename one, or give a parameter a default.",
  2415: ([child, parent], message) =>
    `A \`${child}\` must work wherever a \`${parent}\` does. ` +
    (message.includes("private")
      ? "A private member's name cannot be used again, and an override cannot be private."
      : "An override cannot be more hidden than the member that it replaces."),
  2416: ([member, , parent]) =>
    `An override must take and give the same types as \`${parent}.${member}\`. Other parameters ` +
    "would make an overload in Java; here they are an error.",
  2420: ([child, promised]) =>
    `\`${child}\` promises to be a \`${promised}\`, so it needs every member of that interface. ` +
    "An interface passes on no code.",
  2426: ([parent, member]) => `In \`${parent}\` this is a getter. Write \`get ${member}()\`.`,
  2445: ([member, owner]) =>
    `\`${member}\` is protected: only \`${owner}\` and its subclasses may use it.`,
  2446: ([member]) =>
    `\`${member}\` is protected. Use it on \`this\`, and not on an object of another class.`,
  2449: ([name]) => `Move the class \`${name}\` above this line. The file runs from the top down.`,
  2511: () =>
    "An abstract class is unfinished, so `new` cannot make one. Make a subclass's object.",
  2513: ([member, parent]) =>
    `\`${parent}.${member}\` is abstract, so there is no code for \`super\` to run.`,
  2515: leftAbstract,
  2551: noSuchMember,
  2554: (_, message) => `The number of arguments is wrong. ${message.replace(" arguments", "")}`,
  2564: ([field]) => `Give \`${field}\` a first value, here or in the constructor.`,
  2610: ([member]) =>
    `The parent has a getter here. ` +
    (ASSIGNABLE.includes(member)
      ? `If it has a setter too, as a sprite's \`${member}\` does, remove this field and write ` +
        `\`this.${member} = …\` in the constructor. Otherwise write`
      : "Write") +
    ` \`override get ${member}()\` with a body.`,
  2654: leftAbstract,
  2655: leftAbstract,
  2663: ([name]) => `Write \`this.${name}\`. Unlike Java, TypeScript never assumes \`this.\`.`,
  4112: () => "There is nothing to override, because this class has no `extends`.",
  4113: ([parent]) =>
    `${isNoOverride}\`${parent}\` has none. Check the spelling, or leave \`override\` out.`,
  4114: needsOverride,
  4116: needsOverride,
  4117: ([parent, meant]) => `${isNoOverride}\`${parent}\` has none. Did you mean \`${meant}\`?`,
  6234: () => "This is a getter. Read it like a field, without `()`.",
  7006: ([name]) => `Say what type \`${name}\` has, as in \`${name}: number\`.`,
  17009: () => "`this` cannot be used until `super(…)` has built the parent's part of the object.",
  18048: ([name]) => `\`${name}\` may hold nothing. Test it first: \`if (${name} !== undefined)\`.`,
};

/** A plain explanation of one of the usual mistakes, if the complaint is one. */
export function explain({ code, message }: Complaint): string | undefined {
  if (RETURNS_FROM_A_TEST.test(message)) {
    return "A test must not return a value. It passes unless it throws, so check the value with " +
      "`assert` or `assertEquals`.";
  }
  const names = [...message.matchAll(/'([^']+)'/g)].map(([, name]) => name)
    .filter((name) => name !== "override");
  return EXPLANATIONS[code]?.(names, message);
}
