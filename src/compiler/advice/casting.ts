import ts from "typescript";
import type { OwnWorld } from "../../xray/source_index.ts";
import { ClassNamer } from "../class_namer.ts";
import { hasModifier } from "../classes.ts";
import { isGuestNode } from "../workspace.ts";
import type { Diagnostic } from "./diagnostic.ts";
import {
  constructorParameters,
  descendsFromOurs,
  diagnosticAt,
  needsArguments,
  nodesOf,
  parentTypeOf,
} from "./syntax.ts";

/** Which of a learner's classes a scene can show, and why not the others. */
export class Casting {
  private readonly classes: readonly ts.ClassDeclaration[];
  /** The classes that the code itself makes objects of, or extends. */
  private readonly used: ReadonlySet<ts.Symbol | undefined>;

  constructor(
    private readonly files: readonly ts.SourceFile[],
    private readonly checker: ts.TypeChecker,
    private readonly isOneFile: boolean,
  ) {
    this.classes = files.flatMap(({ statements }) => statements.filter(ts.isClassDeclaration));
    const made = files.flatMap(nodesOf).filter(ts.isNewExpression).map((it) =>
      checker.getTypeAtLocation(it)
    );
    const parents = this.classes.map((node) => parentTypeOf(node, checker));
    this.used = new Set([...made, ...parents].map((type) => type?.getSymbol()));
  }

  /** The classes that `new` can make with no arguments. */
  get placeable(): string[] {
    return this.classes.filter((node) => !isAbstract(node) && !needsArguments(node, this.checker))
      .map(({ name }) => name!.text);
  }

  /** A world that a variable holds comes first, and then the classes that nothing else uses. */
  get worlds(): OwnWorld[] {
    const namer = new ClassNamer(this.checker, this.files);
    const held = this.files.flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
      .flatMap(({ declarationList }) => declarationList.declarations)
      .flatMap(({ initializer }) => initializer ? this.checker.getTypeAtLocation(initializer) : [])
      .filter((type) => descendsFromOurs(type, "World"))
      .filter(({ symbol }) => !this.isOneFile || isGuestNode(symbol.declarations![0]))
      .map(({ symbol }) => ({ className: namer.nameOf(symbol)! }));
    const makeable = this.classes
      .filter((node) =>
        this.isA(node, "World") && !isAbstract(node) && !this.unfillableParameterOf(node)
      )
      .sort((a, b) => Number(this.isUsed(a)) - Number(this.isUsed(b)))
      .map((node) => ({ className: node.name!.text, numbersNeeded: this.numbersNeededBy(node) }));
    const all = [...held, ...makeable];
    return all.filter((world) =>
      all.find(({ className }) => className === world.className) === world
    );
  }

  /** A warning for each class that looks meant for the scene, and will never be in it. */
  get diagnostics(): Diagnostic[] {
    const hasOwnWorld = this.classes.some((node) => this.isA(node, "World"));
    return this.classes.filter((node) => !this.isUsed(node)).flatMap((node) => {
      const why = this.whyLeftOut(node, hasOwnWorld);
      return why
        ? [
          diagnosticAt(
            node.name!,
            "warning",
            `\`${node.name!.text}\` cannot join the scene: ${why}`,
          ),
        ]
        : [];
    });
  }

  private whyLeftOut(node: ts.ClassDeclaration, hasOwnWorld: boolean): string | undefined {
    if (this.isA(node, "World")) {
      if (isAbstract(node)) return "it is abstract. Write a subclass of it.";
      const parameter = this.unfillableParameterOf(node)?.name.getText();
      return parameter &&
        `nothing says what its \`${parameter}\` should be. Give that a default, or make the world yourself in a \`const\`.`;
    }
    if (!this.isOneFile && !hasOwnWorld) return undefined;
    if (!this.isA(node, "Actor")) {
      const wantsToAct = node.members.some(({ name }) => name?.getText() === "act");
      const parent = hasOwnWorld ? "Actor" : "Red";
      return wantsToAct
        ? `it is no \`Actor\`. Give it a parent that is, as in \`class ${
          node.name!.text
        } extends ${parent}\`.`
        : undefined;
    }
    if (isAbstract(node)) {
      return "it is abstract, so `new` cannot make one. Write a subclass of it.";
    }
    const hasConstructor = node.members.some(ts.isConstructorDeclaration);
    return hasConstructor && needsArguments(node, this.checker)
      ? "its constructor needs arguments, and nothing gives them. Give them defaults, or write a subclass that passes them to `super(…)`."
      : undefined;
  }

  /** A scene can give a world a seed and a size, but nothing other than numbers. */
  private unfillableParameterOf(node: ts.ClassDeclaration): ts.ParameterDeclaration | undefined {
    return this.neededBy(node).filter(isGuestNode)
      .find((it) => !(this.checker.getTypeAtLocation(it).flags & ts.TypeFlags.Number));
  }

  private numbersNeededBy(node: ts.ClassDeclaration): number | undefined {
    return this.hasGuestConstructor(node) ? this.neededBy(node).length : undefined;
  }

  private hasGuestConstructor(node: ts.Declaration | undefined): boolean {
    if (!node || !ts.isClassDeclaration(node) || !isGuestNode(node)) return false;
    return node.members.some(ts.isConstructorDeclaration) ||
      this.hasGuestConstructor(parentTypeOf(node, this.checker)?.symbol?.valueDeclaration);
  }

  private neededBy(node: ts.ClassDeclaration): ts.ParameterDeclaration[] {
    return constructorParameters(node, this.checker)
      .filter((it) => !it.initializer && !it.questionToken && !it.dotDotDotToken);
  }

  private isA(node: ts.ClassDeclaration, ancestor: string): boolean {
    return descendsFromOurs(this.checker.getTypeAtLocation(node), ancestor);
  }

  private isUsed(node: ts.ClassDeclaration): boolean {
    return this.used.has(this.checker.getTypeAtLocation(node).getSymbol());
  }
}

function isAbstract(node: ts.ClassDeclaration): boolean {
  return hasModifier(node, ts.ModifierFlags.Abstract);
}
